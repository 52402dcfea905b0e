//! A scripted web server on loopback, which the core's and the command line's tests use too.

#![allow(dead_code, clippy::unwrap_used)]

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

/// A request as the server saw it.
#[derive(Debug, Clone)]
pub struct Seen {
    pub path: String,
    /// How often the path was asked for before.
    pub repeats: usize,
    pub body: String,
    headers: Vec<String>,
}

impl Seen {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }
}

pub enum Reply {
    Whole {
        status: u16,
        headers: String,
        body: Vec<u8>,
    },
    /// Sends these bytes, and then nothing until the client leaves.
    Stall(&'static str),
    Endless,
    HangUp,
}

impl Reply {
    pub fn status(status: u16) -> Self {
        Self::Whole { status, headers: String::new(), body: Vec::new() }
    }

    pub fn file(media_type: &str, body: impl Into<Vec<u8>>) -> Self {
        Self::Whole { status: 200, headers: String::new(), body: body.into() }
            .with("Content-Type", media_type)
    }

    pub fn html(body: impl Into<Vec<u8>>) -> Self {
        Self::file("text/html", body)
    }

    pub fn redirect(status: u16, to: &str) -> Self {
        Self::status(status).with("Location", to)
    }

    pub fn with(mut self, name: &str, value: &str) -> Self {
        if let Self::Whole { headers, .. } = &mut self {
            headers.push_str(&format!("{name}: {value}\r\n"));
        }
        self
    }

    fn send(self, mut stream: TcpStream) -> std::io::Result<()> {
        match self {
            Self::Whole { status, headers, body } => {
                let head = format!("HTTP/1.1 {status} X\r\n{headers}Connection: close\r\n");
                let head = format!("{head}Content-Length: {}\r\n\r\n", body.len());
                stream.write_all(&[head.into_bytes(), body].concat())
            }
            Self::Stall(start) => {
                stream.write_all(start.as_bytes())?;
                stream.read(&mut [0]).map(drop)
            }
            Self::Endless => {
                stream.write_all(b"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n")?;
                loop {
                    stream.write_all(&[b'a'; 65_536])?;
                }
            }
            Self::HangUp => Ok(()),
        }
    }
}

pub struct Server {
    address: SocketAddr,
    seen: Arc<Mutex<Vec<Seen>>>,
}

impl Server {
    pub fn start(answer: impl Fn(&Seen) -> Reply + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self { address: listener.local_addr().unwrap(), seen: Arc::default() };
        let (seen, answer) = (server.seen.clone(), Arc::new(answer));
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (seen, answer) = (seen.clone(), answer.clone());
                thread::spawn(move || answer(&receive(&stream, &seen)?).send(stream).ok());
            }
        });
        server
    }

    /// The address and port, as an allowed host is written.
    pub fn host(&self) -> String {
        self.address.to_string()
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.address)
    }

    pub fn seen(&self) -> Vec<Seen> {
        self.seen.lock().unwrap().clone()
    }

    pub fn paths(&self) -> Vec<String> {
        self.seen().into_iter().map(|request| request.path).collect()
    }
}

fn receive(stream: &TcpStream, log: &Mutex<Vec<Seen>>) -> Option<Seen> {
    let mut reader = BufReader::new(stream);
    let mut lines = reader.by_ref().lines().map_while(Result::ok);
    let path = lines.next()?.split(' ').nth(1)?.to_owned();
    let headers = lines.take_while(|line| !line.is_empty()).collect();
    let mut seen = Seen { path, repeats: 0, headers, body: String::new() };
    let length = seen.header("content-length").map_or(0, |length| length.parse().unwrap());
    reader.take(length).read_to_string(&mut seen.body).ok()?;
    let mut log = log.lock().unwrap();
    seen.repeats = log.iter().filter(|earlier| earlier.path == seen.path).count();
    log.push(seen);
    log.last().cloned()
}
