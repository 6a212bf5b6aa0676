//! The page's files, compiled in.

use axum::http::header::CONTENT_TYPE;
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use hotter_lexicon::Language;
use include_dir::{Dir, File, include_dir};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

pub async fn serve(uri: Uri) -> Response {
    let name = uri.path().strip_prefix('/').filter(|name| !name.is_empty()).unwrap_or("index.html");
    let messages = Language::ALL.into_iter().find(|language| name == format!("messages/{}.json", language.code()));
    let messages = messages.map(|language| hotter_coach::page_messages(language).as_bytes());
    let Some(content) = messages.or(PAGE.get_file(name).map(File::contents)) else {
        return super::refusal(StatusCode::NOT_FOUND, "there is no such page");
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "text/plain; charset=utf-8",
    };
    ([(CONTENT_TYPE, kind)], content).into_response()
}
