use hotter_lexicon::is_plain_word;
use hotter_vectors::Row;
use itertools::Itertools;

use super::Turn;
use crate::belief::are_decisive;

/// In a model too large for the field, an untried word outside it that gives every score exactly.
pub(crate) fn long_shot(turn: &Turn, tried: &[Row]) -> Option<Row> {
    let (model, field) = (turn.solver.model(), &turn.solver.field);
    let scores = turn.observations.iter().filter(|clue| !clue.is_stand_in);
    let scores = scores.filter_map(|clue| Some((clue.row, clue.score?))).collect_vec();
    if !field.is_partial || turn.solver.options.order_only || !are_decisive(scores.iter().map(|&(_, score)| score)) {
        return None;
    }
    // The highest score is the rarest, so it leaves the fewest words to check.
    let &(guess, best) = scores.iter().max_by(|(_, a), (_, b)| a.cosine.total_cmp(&b.cosine))?;
    model.within(&model.vector(guess), best.cosine - best.reach()..=best.cosine + best.reach()).into_iter().find(
        |&row| {
            let word = model.word(row);
            scores.iter().all(|&(guess, score)| score.matches(model.cosine(guess, row)))
                && is_plain_word(word)
                && field.is_presentable(word)
                && !tried.contains(&row)
        },
    )
}
