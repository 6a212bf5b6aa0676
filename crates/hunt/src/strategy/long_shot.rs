use hotter_lexicon::is_plain_word;
use hotter_vectors::Row;
use itertools::Itertools;

use super::Turn;
use crate::belief::{ENOUGH_SCORES, matches};

/// In a model too large for the field, an untried word outside it that gives every score exactly.
pub(crate) fn long_shot(turn: &Turn, tried: &[Row]) -> Option<Row> {
    let (model, field) = (turn.solver.model(), &turn.solver.field);
    let scale = turn.solver.game().rules().scale?;
    let scores = turn.evidence.iter().filter_map(|clue| Some((clue.row, clue.cosine?))).collect_vec();
    if !field.is_partial || turn.solver.options.order_only || scores.len() < ENOUGH_SCORES {
        return None;
    }
    // The highest score is the rarest, so it leaves the fewest words to check.
    let &(guess, shown) = scores.iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
    model.within(&model.vector(guess), shown - scale.step()..=shown + scale.step()).into_iter().find(|&row| {
        let word = model.word(row);
        scores.iter().all(|&(guess, shown)| matches(scale, shown, model.cosine(guess, row)))
            && is_plain_word(word)
            && field.is_presentable(word)
            && !tried.contains(&row)
    })
}
