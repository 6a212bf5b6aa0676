//! The page's files, compiled in.

use axum::http::header::CONTENT_TYPE;
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};

macro_rules! files {
    ($($name:literal),* $(,)?) => { [$(($name, include_str!(concat!("../../page/", $name)))),*] };
}

#[rustfmt::skip]
const FILES: &[(&str, &str)] = &files![
    "index.html", "icon.svg", "theme.css", "screens.css", "api.js", "app.js", "board.js", "coach.js", "dom.js",
    "games.js", "home.js", "hunt.js", "models.js", "picture.js", "review.js", "screen.js", "store.js",
];

pub async fn serve(uri: Uri) -> Response {
    let wanted = uri.path().strip_prefix('/').filter(|name| !name.is_empty()).unwrap_or("index.html");
    let Some((name, content)) = FILES.iter().find(|(name, _)| *name == wanted) else {
        return super::refusal(StatusCode::NOT_FOUND, "there is no such page");
    };
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    };
    ([(CONTENT_TYPE, kind)], *content).into_response()
}
