//! The scripts and style sheets that every page uses, which are built into the binary.

use axum::extract::Path;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};

use crate::script::fingerprint;

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/web/assets");

pub const CSS: &str = "text/css; charset=utf-8";
pub const SVG: &str = "image/svg+xml";

pub async fn file(Path(name): Path<String>, headers: HeaderMap) -> Response {
    let Some(file) = ASSETS.get_file(&name) else { return StatusCode::NOT_FOUND.into_response() };
    let kind = match name.rsplit('.').next() {
        Some("css") => CSS,
        Some("svg") => SVG,
        _ => "text/javascript; charset=utf-8",
    };
    let tag = format!("\"{}\"", fingerprint([file.contents()]));
    if headers.get(IF_NONE_MATCH).is_some_and(|known| *known == *tag) {
        return StatusCode::NOT_MODIFIED.into_response();
    }
    ([(CONTENT_TYPE, kind), (CACHE_CONTROL, "no-cache"), (ETAG, &tag)], file.contents().to_vec()).into_response()
}
