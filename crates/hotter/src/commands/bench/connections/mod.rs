//! Playing many Connections boards.

mod report;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hotter_coach::World;
use hotter_connections::study::{Record, Strategy};
use hotter_connections::{Archive, Colour, Error, Puzzle, Solver, examples};
use hotter_lexicon::Language;
use hotter_report::Estimate;
use hotter_vectors::{Progress, Unit};
use itertools::Itertools;
use serde::Serialize;

use super::{Args, Contender};
use crate::input::{name_of, read_text};
use crate::options::{UsageError, machine};
use crate::progress::Bar;
use crate::terminal::note;

const NOTED_FAULTS: usize = 10;

#[derive(Serialize)]
pub struct Bench {
    game: &'static str,
    source: String,
    seed: u64,
    boards: usize,
    skipped: Vec<Skipped>,
    results: Vec<Contender<Summary, Record>>,
}

#[derive(Serialize)]
struct Skipped {
    file: String,
    board: String,
    fault: String,
}

#[derive(Serialize)]
struct Summary {
    /// Of the first guess.
    matches: Estimate,
    /// How many first guesses had 1, 2, 3 and 4 matches.
    histogram: [usize; 4],
    won: Estimate,
    groups_found: Estimate,
    /// The share of yellow, green, blue and purple groups that were found.
    found_by_colour: [Estimate; 4],
    /// The share of yellow and green groups found, less that of blue and purple ones, paired by board.
    easy_lead: Estimate,
}

impl Summary {
    fn new(puzzles: &[Puzzle], records: &[Record]) -> Self {
        let mean = |value: fn(&Record) -> usize| Estimate::mean(&records.iter().map(|r| value(r) as f64).collect_vec());
        let has_colours = |puzzle: &Puzzle| puzzle.categories.iter().filter_map(|c| c.colour).unique().count() == 4;
        let coloured = puzzles.iter().zip(records).filter(|(puzzle, _)| has_colours(puzzle));
        let found = coloured.map(|(_, record)| Colour::ALL.map(|c| record.found.contains(&Some(c)))).collect_vec();
        let lead = |found: &[bool; 4]| {
            let [yellow, green, blue, purple] = found.map(f64::from);
            (yellow + green - blue - purple) / 2.0
        };
        Self {
            matches: mean(|record| record.attempt.matches).within(1.0, 4.0),
            histogram: [1, 2, 3, 4].map(|n| records.iter().filter(|record| record.attempt.matches == n).count()),
            won: Estimate::share(records.iter().filter(|record| record.won).count(), records.len()),
            groups_found: mean(|record| record.found.len()).within(0.0, 4.0),
            found_by_colour: [0, 1, 2, 3]
                .map(|at| Estimate::share(found.iter().filter(|f| f[at]).count(), found.len())),
            easy_lead: Estimate::mean(&found.iter().map(lead).collect_vec()).within(-1.0, 1.0),
        }
    }
}

pub fn play(args: &Args) -> Result<Bench> {
    if let Some(flag) = args.guessing.first_given() {
        return Err(UsageError(format!("{flag} is for the guessing games, not Connections")).into());
    }
    let strategies = args.strategies(Strategy::usual(), |name| match name {
        "article" => Some(Strategy::ARTICLE.to_vec()),
        "all" => Some(Strategy::all()),
        _ => None,
    })?;
    let (mut puzzles, skipped) = read_boards(args)?;
    puzzles.truncate(args.most_games());

    let (world, mut results) = (machine()?, Vec::new());
    for named in args.models(Language::English)? {
        let solver = Solver::prepare(world.knowledge()?, world.pack(Language::English)?, named.model);
        let tournament = solver.tournament(&puzzles);
        if let unknown @ 1.. = tournament.unknown_tiles() {
            note(format_args!("{} has no vector for {unknown} of the {} tiles", named.name, 16 * puzzles.len()));
        }
        let bar = Bar::default();
        for &strategy in &strategies {
            bar.begin(&format!("{strategy}, {}", named.name), puzzles.len() as u64, Unit::Games);
            let records = tournament.play(strategy, args.seed, &bar);
            let summary = Summary::new(&puzzles, &records);
            results.push(Contender { strategy: strategy.to_string(), model: named.name.clone(), summary, records });
        }
    }
    let source = match &args.files[..] {
        [] => "the model-written examples".into(),
        files => files.iter().map(|file| name_of(Some(file))).join(", "),
    };
    Ok(Bench { game: "connections", source, seed: args.seed, boards: puzzles.len(), skipped, results })
}

fn read_boards(args: &Args) -> Result<(Vec<Puzzle>, Vec<Skipped>)> {
    let (mut puzzles, mut skipped) = (if args.files.is_empty() { examples() } else { Vec::new() }, Vec::new());
    for given in &args.files {
        let before = puzzles.len();
        for path in files_in(given)? {
            puzzles.extend(read_archive(&path, &mut skipped)?);
        }
        ensure!(puzzles.len() > before, "{}: it has no well-formed board", name_of(Some(given)));
    }
    Ok((puzzles, skipped))
}

fn read_archive(path: &Path, skipped: &mut Vec<Skipped>) -> Result<Vec<Puzzle>> {
    let file = name_of(Some(path));
    let archive = Archive::parse(&read_text(Some(path))?).context(file.clone())?;
    for (board, fault) in archive.skipped.iter().take(NOTED_FAULTS) {
        note(format_args!("{file}: skipped board {board:.40}: {fault}"));
    }
    if archive.skipped.len() > NOTED_FAULTS {
        note(format_args!("{file}: skipped {} more boards", archive.skipped.len() - NOTED_FAULTS));
    }
    let described = |(board, fault): (String, Error)| Skipped { file: file.clone(), board, fault: fault.to_string() };
    skipped.extend(archive.skipped.into_iter().map(described));
    Ok(archive.puzzles)
}

/// The file itself, or a folder's JSON files in order.
fn files_in(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let listing = fs::read_dir(path).and_then(|entries| entries.map_ok(|entry| entry.path()).try_collect());
    let files: Vec<_> = listing.with_context(|| path.display().to_string())?;
    Ok(files.into_iter().filter(|file| file.extension().is_some_and(|ending| ending == "json")).sorted().collect())
}
