//! Measures the solver under the real rules.

use std::array;
use std::sync::Arc;

use anyhow::{Result, ensure};
use hotter_connections::{Colour, Evidence, Example, Referee, Scorer, Status, Training, Turn, Verdict, echoes};
use itertools::Itertools;
use rayon::prelude::*;

use super::{Fitting, Puzzles};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzles: Puzzles,
    /// Cross-validate in this many folds
    #[arg(long)]
    folds: Option<usize>,
    /// Also cross-validate without each kind of evidence in turn
    #[arg(long, requires = "folds")]
    ablate: bool,
    #[command(flatten)]
    fitting: Fitting,
}

struct Game {
    won: bool,
    mistakes: usize,
    /// How surprised the solver was by the solution, before any guess.
    bits: f64,
    /// Its own forecast of winning, before any guess.
    win_chance: f64,
    /// For each guess with more than one group left: the chance that it was given, and whether it was correct.
    guesses: Vec<(f64, bool)>,
    /// For each category of known colour: whether it was found.
    colours: Vec<(Colour, bool)>,
    /// For each category, once the solver is told the groups: whether it has its colour, and echoes its title.
    named_colours: [bool; 4],
    named_titles: [bool; 4],
}

pub fn run(args: &Args) -> Result<()> {
    let examples = args.puzzles.examples()?;
    let Some(folds) = args.folds else {
        let scorer = Arc::new(Scorer::open(&super::read_file("scorer.bin")?)?);
        report(&examples.par_iter().map(|example| play(example, &scorer)).collect::<Result<Vec<_>>>()?);
        return Ok(());
    };
    ensure!((2..=examples.len()).contains(&folds), "--folds must be from 2 to the number of puzzles");
    let training = args.fitting.training();
    report(&cross_validate(&examples, folds, training)?);
    for evidence in Evidence::ALL.into_iter().filter(|_| args.ablate) {
        let games = cross_validate(&examples, folds, Training { without: Some(evidence), ..training })?;
        println!("without {evidence:?}: {}", headline(&games));
    }
    Ok(())
}

fn cross_validate(examples: &[Example], folds: usize, training: Training) -> Result<Vec<Game>> {
    let play_fold = |fold: usize| {
        let others = examples.iter().enumerate().filter(|(at, _)| at % folds != fold).map(|(_, example)| example);
        let scorer = Arc::new(training.run(&others.collect_vec()));
        examples.iter().skip(fold).step_by(folds).map(move |example| play(example, &scorer))
    };
    (0..folds).into_par_iter().flat_map_iter(play_fold).collect()
}

fn play(example: &Example, scorer: &Arc<Scorer>) -> Result<Game> {
    let (mut session, mut referee) = (example.start(scorer.clone()), Referee::new(example.puzzle.clone()));
    let solution = example.puzzle.solution();
    let (bits, win_chance) = (-session.chance_of_solution(solution).log2(), session.win_chance());
    let mut told = session.clone();
    solution.iter().try_for_each(|&guess| told.record(Turn { guess, verdict: Verdict::Correct }))?;
    let said = told.advice().solutions.remove(0).groups;
    let said =
        solution.map(|group| said.iter().find(|said| said.tiles == told.board().names(group)).expect("it was told"));
    let named_colours = array::from_fn(|at| said[at].colour == Colour::ALL[at]);
    let named_titles = array::from_fn(|at| echoes(&said[at].reason.text, &example.puzzle.categories[at].title));

    let mut guesses = Vec::new();
    while let (Status::Playing, Some(guess)) = (referee.status(), session.guess()) {
        let verdict = referee.guess(guess)?;
        if Turn::remaining(session.turns()) != guess {
            guesses.push((session.chance(guess, Verdict::Correct), verdict == Verdict::Correct));
        }
        session.record(Turn { guess, verdict })?;
    }
    let left = Turn::remaining(referee.turns());
    let colours = example.puzzle.categories.iter().filter_map(|group| Some((group.colour?, !left.covers(group.tiles))));
    let (won, mistakes) = (referee.status() == Status::Won, Turn::mistakes(referee.turns()));
    Ok(Game { won, mistakes, bits, win_chance, guesses, colours: colours.collect(), named_colours, named_titles })
}

fn mean<T>(items: impl IntoIterator<Item = T>, measure: impl Fn(T) -> f64) -> f64 {
    let (sum, count) = items.into_iter().fold((0.0, 0.0), |(sum, count), item| (sum + measure(item), count + 1.0));
    sum / count
}

fn headline(games: &[Game]) -> String {
    let won = mean(games, |game| game.won.into());
    let margin = 1.96 * (won * (1.0 - won) / games.len() as f64).sqrt();
    let (perfect, bits) = (mean(games, |game| (game.mistakes == 0).into()), mean(games, |game| game.bits));
    let [won, margin, perfect] = [won, margin, perfect].map(|share| 100.0 * share);
    format!("{won:.1}% ± {margin:.1} of {} won, {perfect:.1}% without a mistake, {bits:.2} bits", games.len())
}

fn report(games: &[Game]) {
    println!("{}", headline(games));
    println!("forecast before the first guess: {:.1}% won", 100.0 * mean(games, |game| game.win_chance));
    let named = Colour::ALL.map(|colour| {
        format!("{} {:.1}%", colour.name(), 100.0 * mean(games, |game| game.named_colours[colour as usize].into()))
    });
    println!("colours named: {}", named.join(", "));
    println!(
        "reasons that echo the title: {:.1}%",
        100.0 * mean(games.iter().flat_map(|game| game.named_titles), f64::from)
    );
    let by_colour = games.iter().flat_map(|game| game.colours.iter().copied()).into_group_map();
    for (colour, found) in by_colour.into_iter().sorted() {
        println!("{}: {:.1}% of {} found", colour.name(), 100.0 * mean(&found, |&found| found.into()), found.len());
    }
    let fifth = |guess: &&(f64, bool)| ((guess.0 * 5.0) as usize).min(4);
    let by_chance = games.iter().flat_map(|game| &game.guesses).into_group_map_by(fifth);
    for (_, guesses) in by_chance.into_iter().sorted_by_key(|entry| entry.0) {
        let (said, were) = (mean(&guesses, |guess| guess.0), mean(&guesses, |guess| guess.1.into()));
        println!("{} guesses given {:.0}% on average: {:.0}% were correct", guesses.len(), 100.0 * said, 100.0 * were);
    }
}
