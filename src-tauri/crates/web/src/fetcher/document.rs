//! The body of a good answer: whether it is worth downloading, and what it says.

use data_url::mime::Mime;
use reqwest::Response;
use reqwest::header::{self, HeaderName};
use url::Url;

use super::hop::{Answer, Hop};
use super::{Body, Purpose, Request};
use crate::client::{Client, Download, header_of};
use crate::obstacle::obstacle;
use crate::{Failure, Unread, Validators, pdf};

const UNKNOWN_TYPE: &str = "application/octet-stream";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Html,
    Text,
    Pdf,
    /// The server does not say, so the first bytes must.
    Unstated,
}

pub struct Document<'a> {
    download: Download<'a>,
    kind: Kind,
    charset: Option<String>,
    /// The `X-Robots-Tag`, in lower case.
    advice: String,
    validators: Validators,
}

impl<'a> Document<'a> {
    pub async fn download(
        client: &'a Client,
        request: &Request,
        url: &Url,
        response: Response,
    ) -> Result<Answer<'a>, Failure> {
        let validators = Validators {
            url: url.to_string(),
            etag: header_of(&response, header::ETAG).to_owned(),
            last_modified: header_of(&response, header::LAST_MODIFIED).to_owned(),
        };
        let media: Option<Mime> = header_of(&response, header::CONTENT_TYPE).parse().ok();
        let essence = media.as_ref().map(|media| format!("{}/{}", media.type_, media.subtype));
        let kind = kind_of(essence.as_deref(), url, &response);
        // A crawl is after keywords, which only web pages have.
        let is_wanted = |kind: &Kind| {
            request.purpose != Purpose::Crawl || matches!(kind, Kind::Html | Kind::Unstated)
        };
        let Some(kind) = kind.filter(is_wanted) else {
            let why = Unread::OtherType(essence.unwrap_or_default());
            return Ok(Answer::Done(Hop::Arrived(Body::Unread(why), validators)));
        };
        let charset = media.and_then(|media| media.get_parameter("charset").map(str::to_owned));
        let advice = header_of(&response, HeaderName::from_static("x-robots-tag")).to_lowercase();
        let limit = if kind == Kind::Pdf { client.limits.pdf_bytes } else { client.limits.bytes };
        match client.body(response, limit).await {
            Ok(download) => {
                Ok(Answer::ToRead(Self { download, kind, charset, advice, validators }))
            }
            Err(Failure::TooLarge { max_bytes }) if matches!(kind, Kind::Text | Kind::Pdf) => {
                let why = Unread::TooLarge { max_bytes };
                Ok(Answer::Done(Hop::Arrived(Body::Unread(why), validators)))
            }
            Err(failure) => Err(failure),
        }
    }

    pub async fn read(
        mut self,
        client: &Client,
        request: &Request,
        url: &Url,
    ) -> Result<Hop, Failure> {
        let bytes = std::mem::take(&mut self.download.bytes);
        let (charset, unknown) = (self.charset.as_deref(), Unread::OtherType(UNKNOWN_TYPE.into()));
        let read = if self.kind == Kind::Pdf || bytes.starts_with(b"%PDF-") {
            let _turn = client.pdf_readers.acquire().await;
            let reading = tokio::task::spawn_blocking(move || pdf::read_apart(&bytes));
            reading.await.map_err(|_| Failure::Cancelled)??.ok_or(Unread::BadPdf)
        } else if self.kind == Kind::Text {
            // Servers call whatever they do not know plain text.
            let text = tagloom_html::decode_text(&bytes, charset);
            (!text.contains('\0')).then(|| tagloom_html::read_text(&text)).ok_or(unknown)
        } else {
            let text = tagloom_html::decode_html(&bytes, charset);
            let with_exits = request.purpose == Purpose::Crawl && !self.advises("nofollow");
            let is_html = self.kind == Kind::Html || text.trim_start().starts_with('<');
            is_html.then(|| tagloom_html::read(&text, url, with_exits)).ok_or(unknown)
        };
        let mut content = match read {
            Ok(content) => content,
            Err(why) => return Ok(Hop::Arrived(Body::Unread(why), self.validators)),
        };
        content.noindex |= self.advises("noindex");
        if let Some(to) = content.forwards_to.take() {
            return Ok(Hop::Redirect { to, permanent: true });
        }
        match obstacle(&content, &request.url, url) {
            Some(failure) => Err(failure),
            None => Ok(Hop::Arrived(Body::Page(Box::new(content)), self.validators)),
        }
    }

    fn advises(&self, word: &str) -> bool {
        self.advice.split(',').map(str::trim).any(|said| said == word || said == "none")
    }
}

fn kind_of(media_type: Option<&str>, url: &Url, response: &Response) -> Option<Kind> {
    let names = [url.path(), header_of(response, header::CONTENT_DISPOSITION)];
    let is_named_pdf = names.iter().any(|name| name.to_ascii_lowercase().contains(".pdf"));
    match media_type {
        Some("text/html" | "application/xhtml+xml") => Some(Kind::Html),
        Some("text/plain" | "text/markdown" | "text/x-markdown" | "text/x-rst") => Some(Kind::Text),
        Some("application/pdf" | "application/x-pdf") => Some(Kind::Pdf),
        Some(UNKNOWN_TYPE | "binary/octet-stream") | None if is_named_pdf => Some(Kind::Pdf),
        Some(_) => None,
        None => Some(Kind::Unstated),
    }
}
