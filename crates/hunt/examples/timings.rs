//! Times the library for `benchmarks/`: `timings MODEL GUESS_FILE...` prints one JSON object of seconds.

use std::collections::BTreeMap;
use std::error::Error;
use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

use hotter_hunt::{Game, Options, Session, Solver};
use hotter_vectors::{Metric, Model, Silent};
use rayon::prelude::*;

fn median_seconds<T>(mut work: impl FnMut() -> T) -> f64 {
    let mut times = [(); 5].map(|()| {
        let started = Instant::now();
        black_box(work());
        started.elapsed().as_secs_f64()
    });
    times.sort_by(f64::total_cmp);
    times[2]
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let name = arguments.next().ok_or("name a store, or builtin")?;
    let foreign = name == "builtin";
    let model = if foreign { hotter_models::builtin() } else { Arc::new(Model::open(name.as_ref())?) };
    let solver = Solver::new(model.clone(), Game::Semantle, Options { foreign, ..Options::default() })?;

    let mut seconds = BTreeMap::new();
    for path in arguments {
        let text = std::fs::read_to_string(&path)?;
        let advise = || {
            let mut session = Session::new(solver.clone());
            session.paste(&text).map(|_| session.advise(&Silent))
        };
        advise()?;
        seconds.insert(path, median_seconds(advise));
    }
    // A plain sum over as many bytes as the scan reads shows what memory allows.
    let memory = vec![1_u64; model.len() * model.dims() / 8];
    seconds.insert(
        "read".into(),
        median_seconds(|| memory.par_chunks(1 << 14).map(|part| part.iter().sum::<u64>()).sum::<u64>()),
    );
    seconds.insert("scan".into(), median_seconds(|| model.nearest(&model.vector(0), Metric::Cosine, 10, &[0])));
    println!("{}", serde_json::to_string(&seconds)?);
    Ok(())
}
