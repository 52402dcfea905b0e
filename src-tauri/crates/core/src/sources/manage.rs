//! Adding, listing and removing sources.

use std::path::Path;

use serde::Serialize;
use tagloom_formats::browsers::BrowserProfile;
use tagloom_services::{self as services, Connection, Pace, Service, http};
use ts_rs::TS;

use super::merge::{check, merge_listing};
use super::outbox::waiting_for;
use super::{Kind, Listing, Report, Source, SourceId, State, pages_in, reach, store};
use crate::library::Writer;
use crate::secrets::{Secret, Secrets};
use crate::{Error, Library, PageId, Progress, Result};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "SourcesOverview")]
pub struct Overview {
    pub sources: Vec<Standing>,
    /// Pages in the inbox.
    pub new: usize,
    /// The last to have come.
    pub newest: Option<PageId>,
    pub gone: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "SourceStanding")]
pub struct Standing {
    #[serde(flatten)]
    pub source: Source,
    /// How many of the library's pages it has.
    pub pages: usize,
    /// Pages whose changes wait to be sent.
    pub waiting: usize,
}

/// In the order in which they were added.
pub fn list(library: &Library) -> Result<Vec<Source>> {
    library.read(store::sources)
}

pub fn overview(library: &Library) -> Result<Overview> {
    library.read(|db| {
        let standing = |source: Source| {
            let (pages, waiting) = (store::present(db, source.id)?, waiting_for(db, &source)?);
            Ok(Standing { source, pages: pages.len(), waiting: waiting.len() })
        };
        let inbox = pages_in(db, State::New)?;
        Ok(Overview {
            sources: store::sources(db)?.into_iter().map(standing).collect::<Result<_>>()?,
            new: inbox.len(),
            newest: inbox.into_iter().max(),
            gone: pages_in(db, State::Gone)?.len(),
        })
    })
}

/// The one source that has this number, name or location, or whose name starts so.
pub fn named(library: &Library, name: &str) -> Result<Source> {
    let (sources, wanted) = (list(library)?, name.to_lowercase());
    let is_it = |it: &&Source| {
        [it.id.to_string(), it.name.to_lowercase(), it.location.to_lowercase()].contains(&wanted)
    };
    let mut found: Vec<&Source> = sources.iter().filter(is_it).collect();
    if found.is_empty() {
        found.extend(sources.iter().filter(|it| it.name.to_lowercase().starts_with(&wanted)));
    }
    match found[..] {
        [source] => Ok(source.clone()),
        [] => Err(Error::not_found(format!("There is no source “{name}”."))),
        _ => Err(Error::invalid(format!(
            "Several sources are called “{name}”. Give the number of one."
        ))),
    }
}

/// Reads a service and makes it a source, as one undo step. If it is one already, this replaces its token.
pub fn connect(
    library: &mut Library,
    secrets: &Secrets,
    service: Service,
    address: Option<&str>,
    token: &Secret,
    progress: &Progress,
) -> Result<Report> {
    let address = address.filter(|it| !it.trim().is_empty()).or(service.usual_address());
    let address = address
        .ok_or_else(|| Error::invalid(format!("Give the address of your {}.", service.name())))?;
    let _turn = reach::take_turn(library, progress)?;
    let (address, connection, listing) = find_api(library, service, address, token, progress)?;
    let kind = Kind::Service(service);
    let mut report = library.change(&format!("Connect {}", service.name()), |writer| {
        let source = store::find_or_insert(
            writer,
            kind,
            &address,
            &free_name(writer, service, &address)?,
            false,
        )?;
        check(writer, &source, &listing)?;
        let news = merge_listing(writer, &source, listing)?;
        secrets.set(&reach::secret_name(&address, &source.account), token)?;
        Ok(Report { news, waiting: waiting_for(writer, &source)?.len(), ..Report::of(&source) })
    })?;
    library.write(|writer| {
        store::note_look(writer, report.source, None)?;
        store::note_pace(writer, report.source, &connection.pace)
    })?;
    report.warnings.extend(connection.remark.map(str::to_owned));
    Ok(report)
}

/// People paste the address of a page of the service, or of its API, so the folders above are tried too.
fn find_api(
    library: &Library,
    service: Service,
    address: &str,
    token: &Secret,
    progress: &Progress,
) -> Result<(String, Connection, Listing)> {
    let (mut base, sources) = (http::base_url(address)?, list(library)?);
    loop {
        let known = sources
            .iter()
            .find(|it| it.kind == Kind::Service(service) && it.location == base.as_str());
        let pace =
            known.map_or(Ok(Pace::default()), |it| library.read(|db| store::pace(db, it.id)))?;
        let mut connection = reach::open(service, base.as_str(), token.clone(), pace, progress)?;
        match (reach::list(&mut connection, service.name(), progress), base.join("..")) {
            (Err(services::Error::NotFound), Ok(above)) if above != base => base = above,
            (listing, _) => return Ok((base.into(), connection, listing?)),
        }
    }
}

fn free_name(writer: &Writer, service: Service, address: &str) -> Result<String> {
    let is_second = store::sources(writer)?.iter().any(|it| it.kind == Kind::Service(service));
    let place = address.split_once("://").map_or(address, |(_, rest)| rest).trim_end_matches('/');
    Ok(if is_second { format!("{} at {place}", service.name()) } else { service.name().to_owned() })
}

/// The source of this kind at this location, which is added if it is new.
pub fn register(library: &mut Library, kind: Kind, location: &str, name: &str) -> Result<Source> {
    library.write(|writer| store::find_or_insert(writer, kind, location, name, false))
}

/// The source whose file this is.
pub(crate) fn browser_at(writer: &Writer, file: &Path) -> Result<Option<Source>> {
    let mut sources = store::sources(writer)?.into_iter();
    Ok(sources.find(|it| it.kind == Kind::Browser && Path::new(&it.location) == file))
}

/// Makes the profile a source. It takes over `line`, which earlier imports of its file began.
pub(crate) fn browser_source(
    writer: &Writer,
    profile: &BrowserProfile,
    line: Option<&Source>,
    folders_as_tags: bool,
) -> Result<Source> {
    let (path, name) = (profile.path.to_string_lossy(), profile.to_string());
    if let Some(line) = line {
        store::make_browser(writer, line.id, &path, &name)?;
    }
    let source = store::find_or_insert(writer, Kind::Browser, &path, &name, folders_as_tags)?;
    let source = source.with_folders_as_tags(folders_as_tags);
    store::set_folders_as_tags(writer, source.id, source.folders_as_tags)?;
    store::note_look(writer, source.id, None).map(|()| source)
}

/// Forgets the sources and their tokens. Their pages stay in the library.
pub fn remove(library: &mut Library, secrets: &Secrets, sources: &[Source]) -> Result<()> {
    let names: Vec<&str> = sources.iter().map(|it| it.name.as_str()).collect();
    library.change(&format!("Stop following {}", names.join(", ")), |writer| {
        sources.iter().try_for_each(|source| {
            store::delete(writer, source.id)?;
            secrets.remove(&reach::secret_name(&source.location, &source.account))
        })
    })
}

/// It is no part of the undo history, so that no undo can switch it on.
pub fn set_send_at_once(library: &mut Library, source: SourceId, at_once: bool) -> Result<()> {
    library.write(|writer| {
        let Source { kind, name, .. } = store::source(writer, source)?;
        if !kind.takes_tags() && !kind.takes_moves() {
            return Err(Error::invalid(format!("{name} is only read, so nothing is sent to it.")));
        }
        store::set_send_at_once(writer, source, at_once)
    })
}
