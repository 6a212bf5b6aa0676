//! The tables and charts of a Connections bench.

use hotter_connections::Colour;
use hotter_connections::study::Record;
use hotter_report::chart::Chart;
use hotter_report::{Estimate, Page, Table};
use itertools::Itertools;

use super::Bench;
use crate::commands::bench::{Contender, Results, series};

/// More rows would make the report slow to open. The CSV has them all.
const REPORTED_GAMES: usize = 2000;
const CHARTED_BOARDS: usize = 2000;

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
        let caption = match games {
            ..=REPORTED_GAMES => format!("All {games} games"),
            _ => format!("{REPORTED_GAMES} of the {games} games; the CSV file has them all"),
        };
        page.heading("Each attempt").folded_table(&caption, &self.games_up_to(REPORTED_GAMES));
        if !self.skipped.is_empty() {
            let mut table = Table::new(["File", "Board", "Fault"]);
            self.skipped.iter().for_each(|skipped| table.push([&skipped.file, &skipped.board, &skipped.fault]));
            page.heading("Boards that were skipped").table(&table);
        }
    }
}
