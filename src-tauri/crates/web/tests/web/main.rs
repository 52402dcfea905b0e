//! Tests of the web crate. They reach only servers that they start on loopback.

#![allow(clippy::unwrap_used)]

mod addresses;
mod crawling;
mod downloading;
mod obstacles;
mod politeness;
mod server;

use std::time::Duration;

use tagloom_html::Content;
use tagloom_web::{Body, Failure, Fetched, Fetcher, Limits, Purpose, Request};

use server::Server;

fn quick() -> Limits {
    Limits { backoff: Duration::from_millis(5), ..Limits::default() }
}

/// A fetcher that may reach these servers and no others.
fn fetcher<K: Send + 'static>(servers: &[&Server], limits: Limits) -> Fetcher<K> {
    let allowed: Vec<_> = servers.iter().map(|server| server.host().parse().unwrap()).collect();
    Fetcher::new(&allowed, limits).unwrap()
}

fn request(url: &str) -> Request {
    Request::new(url.parse().unwrap(), Purpose::Bulk)
}

fn send(server: &Server, request: Request, limits: Limits) -> Result<Fetched, Failure> {
    let mut fetcher = fetcher(&[server], limits);
    fetcher.add((), request);
    fetcher.next(Duration::MAX).unwrap().1
}

fn get(server: &Server, path: &str) -> Result<Fetched, Failure> {
    send(server, request(&server.url(path)), quick())
}

fn content(fetched: Result<Fetched, Failure>) -> Content {
    match fetched {
        Ok(Fetched { body: Body::Page(content), .. }) => *content,
        other => panic!("expected a page, got {other:?}"),
    }
}
