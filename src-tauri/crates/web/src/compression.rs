//! Undoes a reply's `Content-Encoding`. The HTTP client's own way passes on, as if it were the page,
//! whatever it does not know by its exact spelling.

use std::io::Read;

use flate2::read::{GzDecoder, ZlibDecoder};
use reqwest::header::{CONTENT_ENCODING, HeaderMap};

use crate::Failure;

pub(crate) const ACCEPTED: &str = "gzip, br";
const MAX_CODINGS: usize = 3;
const MAX_NAME_CHARS: usize = 20;
const BROTLI_BUFFER_BYTES: usize = 16_384;

#[derive(Clone, Copy)]
pub(crate) enum Coding {
    Gzip,
    Deflate,
    Brotli,
}

/// The codings in the order in which the server applied them.
pub(crate) fn codings(headers: &HeaderMap) -> Result<Vec<Coding>, Failure> {
    let mut codings = Vec::new();
    for value in headers.get_all(CONTENT_ENCODING) {
        for name in value.to_str().map_err(|_| Failure::Broken)?.split(',') {
            codings.push(match name.trim().to_ascii_lowercase().as_str() {
                "" | "identity" => continue,
                "gzip" | "x-gzip" => Coding::Gzip,
                "deflate" => Coding::Deflate,
                "br" => Coding::Brotli,
                other => {
                    let name = other.chars().take(MAX_NAME_CHARS).collect();
                    return Err(Failure::UnknownCompression(name));
                }
            });
        }
    }
    if codings.len() > MAX_CODINGS { Err(Failure::Broken) } else { Ok(codings) }
}

pub(crate) fn decode(
    body: Vec<u8>,
    codings: &[Coding],
    max_bytes: u64,
) -> Result<Vec<u8>, Failure> {
    codings.iter().rev().try_fold(body, |coded, coding| {
        let coded = coded.as_slice();
        let reader: Box<dyn Read> = match coding {
            _ if coded.is_empty() => Box::new(coded),
            Coding::Gzip => Box::new(GzDecoder::new(coded)),
            Coding::Deflate => Box::new(ZlibDecoder::new(coded)),
            Coding::Brotli => {
                Box::new(brotli_decompressor::Decompressor::new(coded, BROTLI_BUFFER_BYTES))
            }
        };
        let mut plain = Vec::new();
        match reader.take(max_bytes + 1).read_to_end(&mut plain) {
            Ok(length) if length as u64 > max_bytes => Err(Failure::TooLarge { max_bytes }),
            Ok(_) => Ok(plain),
            Err(_) => Err(Failure::Broken),
        }
    })
}
