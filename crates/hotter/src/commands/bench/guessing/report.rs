//! The tables and charts of a guessing game's bench.

use hotter_report::chart::{Chart, Scale};
use hotter_report::{Page, Table};
use itertools::Itertools;

use super::{Bench, Record};
use crate::commands::bench::{Contender, Results, series};

impl Bench {
    /// Ranges of guesses that widen as they go, since one strategy may need fifty times as many as another.
    fn distribution(&self) -> Chart {
        let ends = [1, 2, 3, 4, 6, 10, 20, 50, 100, 300, 1000].into_iter().filter(|&end| end < self.max_guesses);
        let ranges = [0].into_iter().chain(ends).chain([self.max_guesses]).tuple_windows().collect_vec();
        let heading = |&(low, high): &(usize, usize)| [low + 1, high].iter().dedup().join("–");
        let columns = ranges.iter().map(heading).chain(["unsolved".into()]).collect_vec();
        let counts = series(&self.results, |contender| {
            let mut counts = vec![0.0; columns.len()];
            for record in &contender.records {
                let range = ranges.iter().position(|&(_, high)| record.solved && record.guesses.len() <= high);
                counts[range.unwrap_or(ranges.len())] += 1.0;
            }
            counts
        });
        Chart::bars("Distribution of guesses", &columns, &counts, "")
    }
}

impl Results for Bench {
    fn account(&self) -> String {
        let Self { secrets, game, game_model, seed, max_guesses, .. } = self;
        let clues = if self.order_only { ", by order only" } else { "" };
        format!(
            "{secrets} games of {game} scored by {game_model}{clues}, seed {seed}. \
             An unsolved game counts as {max_guesses} guesses."
        )
    }

    fn summary(&self) -> Table {
        let mut table = Table::new(["Strategy", "Model", "Solved %", "Mean guesses", "Median", "90th percentile"]);
        for Contender { strategy, model, summary, .. } in &self.results {
            let estimates = [summary.solved.times(100.0), summary.guesses].map(|estimate| format!("{estimate:.1}"));
            let quantiles = [summary.median, summary.ninetieth_percentile].map(|value| format!("{value:.1}"));
            table.push([strategy.clone(), model.clone()].into_iter().chain(estimates).chain(quantiles));
        }
        table
    }

    fn games(&self) -> Table {
        let mut table = Table::new(["strategy", "model", "secret", "solved", "guesses", "words", "secret_ranks"]);
        for Contender { strategy, model, records, .. } in &self.results {
            for Record { secret, solved, guesses, secret_ranks } in records {
                let ranks = secret_ranks.iter().map(|rank| rank.map_or("?".into(), |rank| rank.to_string())).join(" ");
                let outcome = [solved.to_string(), guesses.len().to_string(), guesses.join(" | "), ranks];
                table.push([strategy, model, secret].map(String::clone).into_iter().chain(outcome));
            }
        }
        table
    }

    fn illustrate(&self, page: &mut Page) {
        let results = &self.results;
        let solved = series(results, |c| c.summary.solved_by_turn.iter().map(|share| 100.0 * share).collect());
        let ranks = series(results, |c| c.summary.rank_by_turn.iter().copied().take_while(|r| r.is_finite()).collect());
        page.chart(
            &Chart::intervals("Mean guesses", &series(results, |c| c.summary.guesses), 1),
            "The winning guess is counted, and words that the game refused are not. Shorter is better.",
        )
        .chart(&self.distribution(), "How many games took each number of guesses.")
        .chart(
            &Chart::lines("Share solved by turn", ["Guesses", "Solved, %"], Scale::Linear, &solved),
            "A line ends where its last game did.",
        )
        .chart(
            &Chart::lines("The secret's rank by turn", ["Guess", "Median rank"], Scale::Logarithmic, &ranks),
            "Where the secret stood among a strategy's candidates as it chose each guess. A solved game counts as 1, \
             and a secret that is not among the candidates is left out.",
        );
    }
}
