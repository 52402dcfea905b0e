//! Stand-ins for linkding, Pinboard and Karakeep on loopback, with the traps that each is known for.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Instant;

use serde_json::{Value, json};

use super::{TOKEN, url};

/// Small, so that every listing takes several requests.
const PER_PAGE: usize = 3;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Mark {
    pub url: String,
    pub title: String,
    pub description: String,
    pub date: String,
    pub private: bool,
    pub unread: bool,
    pub archived: bool,
    pub tags: Vec<String>,
    /// Those of the tags that Karakeep's model gave.
    pub by_machine: Vec<String>,
}

impl Mark {
    pub fn new(number: u32, tags: &[&str]) -> Self {
        Self {
            url: url(number),
            title: format!("Page {number} & more"),
            description: "Line one\n+ línea 2".into(),
            date: format!("2024-01-01T00:{:02}:{:02}Z", number / 60, number % 60),
            private: true,
            unread: true,
            tags: tags.iter().map(|&tag| tag.to_owned()).collect(),
            ..Self::default()
        }
    }

    pub fn without_tags(&self) -> Self {
        Self { tags: Vec::new(), by_machine: Vec::new(), ..self.clone() }
    }
}

pub struct Request {
    pub method: String,
    pub path: String,
    pub time: Instant,
    query: BTreeMap<String, String>,
    authorization: String,
    body: Value,
}

impl Request {
    pub fn is_write(&self) -> bool {
        self.method != "GET" || self.path.ends_with("/add")
    }
}

/// What becomes of a request in place of a plain answer.
pub enum Fault {
    /// Hangs up, with the request carried out or not.
    Cut { is_done: bool },
    /// The status with any further header lines, and the body.
    Answer(String, String),
}

type Saboteur = Box<dyn FnMut(&Request, &mut BTreeMap<u32, Mark>) -> Option<Fault> + Send>;

#[derive(Default)]
pub struct State {
    pub marks: BTreeMap<u32, Mark>,
    /// The tag that one of the owner's linkding rules gives at every update.
    pub rule: Option<String>,
    pub requests: Vec<Request>,
    /// Writes that changed nothing.
    pub idle_writes: usize,
    pub saboteur: Option<Saboteur>,
}

pub struct StandIn {
    pub address: String,
    state: Arc<Mutex<State>>,
}

impl StandIn {
    /// The bookmarks are numbered from 1.
    pub fn start(service: &str, tags: &[&[&str]]) -> Self {
        let answer = match service {
            "linkding" => linkding,
            "pinboard" => pinboard,
            _ => karakeep,
        };
        let marks = (1..).zip(tags).map(|(id, tags)| (id, Mark::new(id, tags))).collect();
        let state = Arc::new(Mutex::new(State { marks, ..State::default() }));
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}", listener.local_addr().unwrap());
        let shared = state.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                if let Some(request) = receive(&stream) {
                    serve(stream, request, &mut shared.lock().unwrap(), answer);
                }
            }
        });
        Self { address, state }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn edit(&self, id: u32, edit: impl FnOnce(&mut Mark)) {
        edit(self.state().marks.get_mut(&id).unwrap());
    }

    pub fn tags(&self, id: u32) -> Vec<String> {
        let mut tags = self.state().marks[&id].tags.clone();
        tags.sort();
        tags
    }

    pub fn writes(&self) -> usize {
        self.state().requests.iter().filter(|request| request.is_write()).count()
    }

    pub fn sabotage(
        &self,
        saboteur: impl FnMut(&Request, &mut BTreeMap<u32, Mark>) -> Option<Fault> + Send + 'static,
    ) {
        self.state().saboteur = Some(Box::new(saboteur));
    }
}

type Answer = Result<Value, u16>;

fn serve(
    mut stream: TcpStream,
    request: Request,
    state: &mut State,
    answer: fn(&Request, &mut State) -> Answer,
) {
    let fault = state.saboteur.as_mut().and_then(|saboteur| saboteur(&request, &mut state.marks));
    let mut reply = None;
    if matches!(fault, None | Some(Fault::Cut { is_done: true })) {
        let before = state.marks.clone();
        reply = Some(match answer(&request, state) {
            Ok(body) => ("200 OK".to_owned(), body.to_string()),
            Err(status) => (format!("{status} No"), "{}".to_owned()),
        });
        state.idle_writes += usize::from(request.is_write() && before == state.marks);
    }
    state.requests.push(request);
    let (status, body) = match (fault, reply) {
        (Some(Fault::Answer(status, body)), _) | (None, Some((status, body))) => (status, body),
        _ => return,
    };
    let head = format!("HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {}", body.len());
    let _ = stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes());
}

fn receive(stream: &TcpStream) -> Option<Request> {
    let mut reader = BufReader::new(stream);
    let lines = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let head: Vec<String> = lines.collect();
    let header = |name| head.iter().find_map(|line| line.strip_prefix(name)).unwrap_or_default();
    let mut body = vec![0; header("content-length: ").parse().unwrap_or(0)];
    reader.read_exact(&mut body).ok()?;
    let mut start = head.first()?.split(' ');
    let method = start.next()?.to_owned();
    let target = url::Url::parse(&format!("http://localhost{}", start.next()?)).ok()?;
    Some(Request {
        method,
        path: target.path().to_owned(),
        time: Instant::now(),
        query: target.query_pairs().into_owned().collect(),
        authorization: header("authorization: ").to_owned(),
        body: serde_json::from_slice(&body).unwrap_or_default(),
    })
}

fn texts(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().unwrap().iter().map(|it| it.get("tagName").unwrap_or(it).as_str().unwrap())
}

/// Lists the archive apart. Splits tags at commas, hyphenates them, and lets a known letter case win.
fn linkding(request: &Request, state: &mut State) -> Answer {
    let route = request.path.strip_prefix("/api/bookmarks/").ok_or(404_u16)?;
    if request.authorization != format!("Token {TOKEN}") {
        return Err(401);
    }
    let item = |(id, mark): (&u32, &Mark)| {
        json!({
            "id": id, "url": mark.url, "title": mark.title, "description": mark.description, "notes": "",
            "is_archived": mark.archived, "unread": mark.unread, "shared": !mark.private,
            "tag_names": mark.tags, "date_added": mark.date, "website_title": null,
        })
    };
    if matches!(route, "" | "archived/") {
        let all = state.marks.iter().filter(|(_, mark)| mark.archived != route.is_empty());
        let results = all.clone().skip(request.query["offset"].parse().unwrap()).take(PER_PAGE);
        return Ok(
            json!({ "count": all.count(), "results": results.map(item).collect::<Value>() }),
        );
    }
    let id: u32 = route.strip_suffix('/').and_then(|id| id.parse().ok()).ok_or(404_u16)?;
    let known: Vec<String> = state.marks.values().flat_map(|mark| mark.tags.clone()).collect();
    let mark = state.marks.get_mut(&id).ok_or(404_u16)?;
    match request.method.as_str() {
        "GET" => {}
        "PATCH" if request.body.as_object().unwrap().len() == 1 => {
            let names = texts(&request.body["tag_names"]).flat_map(|name| name.split(','));
            let names = names.map(|name| name.trim().replace(' ', "-")).chain(state.rule.clone());
            let as_known = |name: String| {
                known.iter().find(|it| it.eq_ignore_ascii_case(&name)).cloned().unwrap_or(name)
            };
            mark.tags = names.map(as_known).collect();
            mark.tags.sort();
            mark.tags.dedup();
        }
        _ => return Err(405),
    }
    Ok(item((&id, mark)))
}

/// A write resets each field that it omits, and makes the post public.
fn pinboard(request: &Request, state: &mut State) -> Answer {
    let field = |name| request.query.get(name).cloned().unwrap_or_default();
    if field("auth_token") != TOKEN {
        return Err(401);
    }
    let answer = |is_so| if is_so { "yes" } else { "no" };
    let post = |mark: &Mark| {
        json!({
            "href": mark.url, "description": mark.title, "extended": mark.description, "time": mark.date,
            "shared": answer(!mark.private), "toread": answer(mark.unread), "tags": mark.tags.join(" "),
        })
    };
    let (marks, at_url) = (&mut state.marks, |mark: &Mark| mark.url == field("url"));
    Ok(match request.path.strip_prefix("/v1/posts/").ok_or(404_u16)? {
        "update" => json!({ "update_time": format!("{marks:?}") }),
        "all" => marks.values().map(post).collect(),
        "recent" => json!({ "posts": marks.values().rev().take(2).map(post).collect::<Value>() }),
        "get" => {
            json!({ "posts": marks.values().filter(|it| at_url(it)).map(post).collect::<Value>() })
        }
        "add" if field("description").is_empty() => json!({ "result_code": "must provide title" }),
        "add" => {
            *marks.values_mut().find(|it| at_url(it)).unwrap() = Mark {
                url: field("url"),
                title: field("description"),
                description: field("extended"),
                date: field("dt"),
                private: field("shared") == "no",
                unread: field("toread") == "yes",
                tags: field("tags").split([' ', ',']).map(str::to_owned).collect(),
                ..Mark::default()
            };
            json!({ "result_code": "done" })
        }
        _ => return Err(404),
    })
}

/// Matches names exactly, drops a leading `#`, and lists notes among the links.
fn karakeep(request: &Request, state: &mut State) -> Answer {
    let route = request.path.strip_prefix("/api/v1/bookmarks").ok_or(404_u16)?;
    if request.authorization != format!("Bearer {TOKEN}") {
        return Err(401);
    }
    let item = |(id, mark): (&u32, &Mark)| {
        let by = |name| if mark.by_machine.contains(name) { "ai" } else { "human" };
        json!({
            "id": id.to_string(), "title": null, "note": null, "createdAt": mark.date, "archived": mark.archived,
            "tags": mark.tags.iter().map(|name| json!({ "name": name, "attachedBy": by(name) })).collect::<Value>(),
            "content": { "type": "link", "url": mark.url, "title": mark.title, "description": mark.description },
        })
    };
    if route.is_empty() {
        let mut rest =
            state.marks.range(request.query.get("cursor").map_or(0, |id| id.parse().unwrap())..);
        let mut items: Vec<Value> = rest.by_ref().take(PER_PAGE).map(item).collect();
        items.push(
            json!({ "id": "note", "tags": [], "content": { "type": "text", "text": "Milk" } }),
        );
        return Ok(
            json!({ "bookmarks": items, "nextCursor": rest.next().map(|(id, _)| id.to_string()) }),
        );
    }
    let id: u32 = route.trim_end_matches("/tags")[1..].parse().unwrap();
    let mark = state.marks.get_mut(&id).ok_or(404_u16)?;
    match (request.method.as_str(), route.ends_with("/tags")) {
        ("GET", false) => return Ok(item((&id, mark))),
        ("POST", true) => {
            let names =
                texts(&request.body["tags"]).map(|name| name.trim_start_matches('#').to_owned());
            let new: Vec<String> = names.filter(|name| !mark.tags.contains(name)).collect();
            mark.tags.extend(new);
        }
        ("DELETE", true) => {
            mark.tags.retain(|name| texts(&request.body["tags"]).all(|it| it != name))
        }
        _ => return Err(405),
    }
    Ok(json!({}))
}
