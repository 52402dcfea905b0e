//! What formats have in common: their containers (HTML, JSON, XML, CSV, SQLite) and kinds of value.

pub mod address;
pub mod article;
pub mod cells;
pub mod dates;
pub mod entities;
pub mod fields;
pub mod folders;
pub mod guess;
pub mod html;
pub mod html_tag;
pub mod icons;
pub mod json;
pub mod names;
pub mod sqlite;
pub mod table;
pub mod xml;
