//! `hotter serve`: the page and its JSON API, which `docs/page.md` documents.
//!
//! The browser keeps each game and sends it whole, so the server holds nothing that a restart could lose.

mod assets;
mod board;
mod engine;
mod guard;
mod hunt;
mod models;
mod recent;

use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::extract::rejection::JsonRejection;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router, middleware};
use hotter_models::Catalogue;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::terminal::{note, say};
use engine::Engine;

const MAX_BODY_BYTES: usize = 1 << 20;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  hotter serve
  hotter serve --port 8080 --no-open")]
pub struct Args {
    /// The port; 0 takes any free one
    #[arg(long, default_value_t = 4687)]
    port: u16,
    /// The address to listen on. Anyone who can reach it can use the page and install models
    #[arg(long, default_value_t = Ipv4Addr::LOCALHOST.into())]
    host: IpAddr,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let engine = Arc::new(Engine::new(Catalogue::from_env()?));
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(engine::workers()).build()?;
    runtime.block_on(async {
        let listener = tokio::net::TcpListener::bind((args.host, args.port)).await;
        let listener =
            listener.with_context(|| format!("cannot listen on {}:{}; try another --port", args.host, args.port))?;
        let url = format!("http://{}/", listener.local_addr()?);
        say(format_args!("hotter is at {url} (Ctrl-C stops it)"))?;
        if !args.no_open && crate::input::is_interactive() && open::that_detached(&url).is_err() {
            note("open that address in your browser");
        }
        let warming = engine.clone();
        tokio::task::spawn_blocking(move || warming.warm_up());
        Ok(axum::serve(listener, router(engine)).await?)
    })
}

fn router(engine: Arc<Engine>) -> Router {
    Router::new()
        .route("/api/detect", endpoint(detect))
        .route("/api/hunt", endpoint(hunt::answer))
        .route("/api/connections", endpoint(board::answer))
        .route("/api/models", get(models::list).merge(endpoint(models::install)))
        .fallback(get(assets::serve))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn(guard::guard))
        .with_state(engine)
}

/// A POST that does its work off the server's own thread, and queues only so long.
fn endpoint<In, Out>(work: fn(&Arc<Engine>, In) -> Result<Out>) -> MethodRouter<Arc<Engine>>
where
    In: DeserializeOwned + Send + 'static,
    Out: Serialize + Send + 'static,
{
    post(move |State(engine): State<Arc<Engine>>, request: Result<Json<In>, JsonRejection>| async move {
        let request = match request {
            Ok(Json(request)) => request,
            Err(rejection) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                return refusal(rejection.status(), &format!("that is over the limit of {} MB", MAX_BODY_BYTES >> 20));
            }
            Err(rejection) => return refusal(rejection.status(), &rejection.body_text()),
        };
        let Ok(place) = engine.queue.clone().try_acquire_owned() else {
            return refusal(StatusCode::SERVICE_UNAVAILABLE, "too many requests are waiting; try again shortly");
        };
        match tokio::task::spawn_blocking(move || (work(&engine, request), place).0).await {
            Ok(Ok(reply)) => Json(reply).into_response(),
            Ok(Err(error)) => refusal(StatusCode::UNPROCESSABLE_ENTITY, &format!("{error:#}")),
            Err(_) => refusal(StatusCode::INTERNAL_SERVER_ERROR, "the solver failed on this request"),
        }
    })
}

fn refusal(status: StatusCode, message: &str) -> Response {
    (status, Json(json!({ "error": message }))).into_response()
}

#[derive(Deserialize)]
struct Pasted {
    text: String,
}

fn detect(_: &Arc<Engine>, Pasted { text }: Pasted) -> Result<Value> {
    let games = match hotter_hunt::SavedGame::read(&text) {
        Ok(saved) => vec![saved.game.name()],
        Err(_) if hotter_connections::looks_like_board(&text) => vec!["connections"],
        Err(_) => hotter_hunt::detect_game(&text).into_iter().map(hotter_hunt::Game::name).collect(),
    };
    Ok(json!({ "games": games }))
}
