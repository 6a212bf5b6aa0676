use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hotter_connections::study::{Record, Strategy, Tournament};
use hotter_connections::{Archive, Colour, Error, Puzzle, examples};
use hotter_report::chart::Chart;
use hotter_report::{Estimate, Page, Table};
use hotter_vectors::{Progress, Unit};
use itertools::Itertools;
use serde::Serialize;

use super::{Args, Contender, Results, series};
use crate::input::{name_of, read_text};
use crate::options::UsageError;
use crate::progress::Bar;
use crate::terminal::note;

/// More rows would make the report slow to open. The CSV has them all.
const REPORTED_GAMES: usize = 2000;
const CHARTED_BOARDS: usize = 2000;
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

    let mut results = Vec::new();
    for named in args.models()? {
        let tournament = Tournament::new(named.model, &puzzles);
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
    for path in args.files.iter().map(|path| files_in(path)).flatten_ok() {
        let (file, path) = path.map(|path| (name_of(Some(&path)), path))?;
        let archive = Archive::parse(&read_text(Some(&path))?).context(file.clone())?;
        for (board, fault) in archive.skipped.iter().take(NOTED_FAULTS) {
            note(format_args!("{file}: skipped board {board:.40}: {fault}"));
        }
        if archive.skipped.len() > NOTED_FAULTS {
            note(format_args!("{file}: skipped {} more boards", archive.skipped.len() - NOTED_FAULTS));
        }
        let described =
            |(board, fault): (String, Error)| Skipped { file: file.clone(), board, fault: fault.to_string() };
        skipped.extend(archive.skipped.into_iter().map(described));
        puzzles.extend(archive.puzzles);
    }
    ensure!(
        !puzzles.is_empty(),
        "{}: there is no well-formed board",
        args.files.iter().map(|path| path.display()).join(", ")
    );
    Ok((puzzles, skipped))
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

fn per_cent(share: Estimate) -> String {
    format!("{:.1}", share.times(100.0))
}

impl Bench {
    fn games_up_to(&self, most: usize) -> Table {
        let mut table = Table::new([
            "strategy",
            "model",
            "board",
            "matches",
            "category",
            "colour",
            "returned",
            "wrong",
            "missed",
            "won",
            "mistakes",
            "groups_found",
            "colours_found",
        ]);
        let games = self.results.iter().flat_map(|contender| contender.records.iter().map(move |r| (contender, r)));
        for (contender, Record { board, attempt, won, mistakes, found }) in games.take(most) {
            let about = [&contender.strategy, &contender.model, board].map(String::clone);
            let colour = attempt.colour.map_or("", Colour::name);
            let closest = [attempt.matches.to_string(), attempt.category.clone(), colour.into()];
            let tiles = [&attempt.returned, &attempt.wrong, &attempt.missed].map(|tiles| tiles.join(" | "));
            let colours = found.iter().flatten().map(|colour| colour.name()).join(" ");
            let outcome = [won.to_string(), mistakes.to_string(), found.len().to_string(), colours];
            table.push(about.into_iter().chain(closest).chain(tiles).chain(outcome));
        }
        table
    }

    fn illustrate_colours(&self, page: &mut Page) {
        let shares = series(&self.results, |c| c.summary.found_by_colour.map(|share| 100.0 * share.value).to_vec());
        if shares.iter().all(|(_, shares)| shares[0].is_nan()) {
            page.heading("Groups found, by colour").paragraph("These boards do not give their colours.");
            return;
        }
        let colours = Colour::ALL.map(|colour| colour.name().to_owned());
        let mut table = Table::new(["Strategy", "Yellow %", "Green %", "Blue %", "Purple %", "Lead, points"]);
        for (name, (shares, lead)) in series(&self.results, |c| (c.summary.found_by_colour, c.summary.easy_lead)) {
            table.push([name].into_iter().chain(shares.map(per_cent)).chain([per_cent(lead)]));
        }
        let note = "The share of each colour's groups found in whole games. The last group of a win comes free.";
        page.chart(&Chart::bars("Groups found, by colour", &colours, &shares, "%"), note)
            .heading("Are blue and purple harder?")
            .paragraph(
                "The lead is the share of yellow and green groups found, less that of blue and purple ones, paired by \
                 board. Where its whole interval is above zero, blue and purple were harder for that strategy.",
            )
            .table(&table);
    }
}

impl Results for Bench {
    fn account(&self) -> String {
        format!(
            "{} boards from {}, seed {}. Matches are the tiles that the first guess shares with its closest category.",
            self.boards, self.source, self.seed
        )
    }

    fn summary(&self) -> Table {
        let mut table = Table::new(["Strategy", "Model", "Matches", "All four %", "Groups found", "Won %"]);
        for Contender { strategy, model, summary, .. } in &self.results {
            let all_four = per_cent(Estimate::share(summary.histogram[3], self.boards));
            let (matches, groups) = (summary.matches.to_string(), summary.groups_found.to_string());
            table.push([strategy.clone(), model.clone(), matches, all_four, groups, per_cent(summary.won)]);
        }
        table
    }

    fn games(&self) -> Table {
        self.games_up_to(usize::MAX)
    }

    fn illustrate(&self, page: &mut Page) {
        let (results, charted) = (&self.results, self.boards.min(CHARTED_BOARDS));
        let numbers = |count: usize| (1..=count).map(|number| number.to_string()).collect_vec();
        let won = series(results, |c| c.summary.won.times(100.0));
        let by_board = series(results, |c| c.records[..charted].iter().map(|r| r.attempt.matches as f64).collect());
        let histograms = series(results, |c| c.summary.histogram.map(|count| count as f64).to_vec());
        page.chart(&Chart::intervals("Games won", &won, 1), "Per cent, by the real rules: the fourth mistake loses.")
            .chart(
                &Chart::intervals("Average matches", &series(results, |c| c.summary.matches), 2),
                "From 1, the worst that any four tiles can do, to 4, a whole group.",
            )
            .chart(
                &Chart::bars("Histogram of matches", &numbers(4), &histograms, ""),
                "How many first guesses had one, two, three and four matches.",
            )
            .chart(
                &Chart::bars("Matches per board", &numbers(charted), &by_board, ""),
                &format!("Boards 1 to {charted}, in the order that they were read. A taller bar is more matches."),
            );
        self.illustrate_colours(page);

        let games = self.boards * results.len();
        let caption = format!("{} of the {games} games; the CSV file has them all", games.min(REPORTED_GAMES));
        page.heading("Each attempt").folded_table(&caption, &self.games_up_to(REPORTED_GAMES));
        if !self.skipped.is_empty() {
            let mut table = Table::new(["File", "Board", "Fault"]);
            self.skipped.iter().for_each(|skipped| table.push([&skipped.file, &skipped.board, &skipped.fault]));
            page.heading("Boards that were skipped").table(&table);
        }
    }
}
