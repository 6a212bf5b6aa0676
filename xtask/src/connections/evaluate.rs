//! Measures the solver under the real rules.

use anyhow::{Result, ensure};
use hotter_connections::{Colour, Evidence, Lesson, Referee, Scorer, Status, Training, Turn, Verdict};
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
}

pub fn run(args: &Args) -> Result<()> {
    let lessons = args.puzzles.lessons()?;
    let Some(folds) = args.folds else {
        let scorer = Scorer::builtin();
        report(&lessons.par_iter().map(|lesson| play(lesson, &scorer)).collect::<Result<Vec<_>>>()?);
        return Ok(());
    };
    ensure!((2..=lessons.len()).contains(&folds), "--folds must be from 2 to the number of puzzles");
    let training = args.fitting.training();
    report(&cross_validate(&lessons, folds, training)?);
    for evidence in Evidence::ALL.into_iter().filter(|_| args.ablate) {
        let games = cross_validate(&lessons, folds, Training { without: Some(evidence), ..training })?;
        println!("without {evidence:?}: {}", headline(&games));
    }
    Ok(())
}

fn cross_validate(lessons: &[Lesson], folds: usize, training: Training) -> Result<Vec<Game>> {
    let play_fold = |fold: usize| {
        let others = lessons.iter().enumerate().filter(|(at, _)| at % folds != fold).map(|(_, lesson)| lesson);
        let scorer = training.run(&others.collect_vec());
        lessons.iter().skip(fold).step_by(folds).map(move |lesson| play(lesson, &scorer))
    };
    (0..folds).into_par_iter().flat_map_iter(play_fold).collect()
}

fn play(lesson: &Lesson, scorer: &Scorer) -> Result<Game> {
    let (mut session, mut referee) = (lesson.start(scorer), Referee::new(lesson.puzzle.clone()));
    let solution = lesson.puzzle.groups().collect_array().expect("a puzzle has four groups");
    let (bits, win_chance) = (-session.chance_of_solution(solution).log2(), session.win_chance());
    let mut guesses = Vec::new();
    while let (Status::Playing, Some(guess)) = (referee.status(), session.guess()) {
        let verdict = referee.guess(guess)?;
        if Turn::remaining(session.turns()) != guess {
            guesses.push((session.chance(guess, Verdict::Correct), verdict == Verdict::Correct));
        }
        session.record(Turn { guess, verdict })?;
    }
    let left = Turn::remaining(referee.turns());
    let colours = lesson.puzzle.categories.iter().filter_map(|group| Some((group.colour?, !left.covers(group.tiles))));
    let (won, mistakes) = (referee.status() == Status::Won, Turn::mistakes(referee.turns()));
    Ok(Game { won, mistakes, bits, win_chance, guesses, colours: colours.collect() })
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
