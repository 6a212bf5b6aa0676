//! `hotter serve`: the page and its JSON API, which `docs/page.md` documents.
//!
//! The browser keeps each game and sends it whole, so the server holds nothing that a restart could lose.

mod assets;
mod guard;
mod listen;
mod models;
mod work;

use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use hotter_coach::{Coach, Failure, hunt};
use hotter_hunt::Game;
use hotter_models::Catalogue;
use hotter_vectors::Silent;
use tokio::sync::Semaphore;

use crate::Machine;
use crate::terminal::{note, say};

const MAX_BODY_BYTES: usize = 1 << 20;
const MAX_WAITING: usize = 256;
/// Requests that are worked on at once. Each spreads over all cores anyway.
const WORKERS_PER_CORE: usize = 2;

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

/// What requests share.
struct Server {
    coach: Coach,
    catalogue: Catalogue,
    queue: Arc<Semaphore>,
    installation: models::Installation,
}

pub fn run(args: &Args) -> Result<()> {
    let catalogue = Catalogue::from_env()?;
    let server = Arc::new(Server {
        coach: Coach::new(Arc::new(Machine::for_requests(catalogue.clone()))),
        catalogue,
        queue: Arc::new(Semaphore::new(MAX_WAITING)),
        installation: models::Installation::default(),
    });
    let workers = WORKERS_PER_CORE * rayon::current_num_threads();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(workers).build()?;
    runtime.block_on(async {
        let listener = tokio::net::TcpListener::bind((args.host, args.port)).await;
        let listener =
            listener.with_context(|| format!("cannot listen on {}:{}; try another --port", args.host, args.port))?;
        let url = format!("http://{}/", listener.local_addr()?);
        say(format_args!("hotter is at {url} (Ctrl-C stops it)"))?;
        if !args.no_open && crate::input::is_interactive() && open::that_detached(&url).is_err() {
            note("open that address in your browser");
        }
        // Gets the likeliest first request ready. A failure shows again when that is made.
        let warming = server.clone();
        tokio::task::spawn_blocking(move || warming.coach.prepare(hunt::Request::new(Game::Semantle), &Silent));
        listen::serve(listener, router(server)).await
    })
}

fn router(server: Arc<Server>) -> Router {
    let coached = |endpoint: &'static str| {
        post(move |State(server), request: Request| {
            work::answer(server, request, move |server, body, progress| {
                server.coach.answer_json(endpoint, body, progress)
            })
        })
    };
    let list_models = |State(server): State<Arc<Server>>| async move {
        let listing = tokio::task::spawn_blocking(move || models::listing(&server)).await;
        listing
            .map(|listing| ([(CONTENT_TYPE, "application/json")], listing))
            .or(Err(StatusCode::INTERNAL_SERVER_ERROR))
    };
    let change_models = |State(server), request: Request| work::answer(server, request, models::change);
    Router::new()
        .route("/api/detect", coached("detect"))
        .route("/api/hunt", coached("hunt"))
        .route("/api/connections", coached("connections"))
        .route("/api/models", get(list_models).post(change_models))
        .fallback(get(assets::serve))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn(guard::guard))
        .with_state(server)
}

fn refusal(status: StatusCode, message: &str) -> Response {
    (status, Json(Failure::input(message))).into_response()
}
