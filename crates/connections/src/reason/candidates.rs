//! The reasons that could be given for one group, and the choice among them.

use hotter_vectors::{Matrix, kernels};
use itertools::Itertools;

use super::{Reason, words};
use crate::assessment::Survey;
use crate::evidence::{Evidence, Family, Tile, list_vector};
use crate::knowledge::{Kind, ListId};
use crate::scorer::{Ranker, Scores};
use crate::{GROUP_SIZE, TileSet};

const GROUP_FEATURES: usize = 8;
const THEORY_FEATURES: usize = 6;
const LIST_FEATURES: usize = 12;
/// Each sort of candidate has columns of its own, after those of the group.
pub const CANDIDATE_FEATURES: usize = GROUP_FEATURES + THEORY_FEATURES + LIST_FEATURES + words::FEATURES;

/// A reason with less chance than this of echoing the title is worse than none. True ones often use other words.
const PLAUSIBLE: f32 = 0.15;
const PLAUSIBLE_IF_ATTESTED: f32 = 0.04;
/// With less chance than this it comes with a "perhaps".
const CONFIDENT: f32 = 0.45;
const CONFIDENT_IF_ATTESTED: f32 = 0.12;
/// A list that holds all four tiles is true of them, whatever words the setter chose.
const LISTED_BONUS: f32 = 0.25;
/// A second synonym is given if it has this share of the first one's chance.
const RUNNER_UP: f32 = 0.15;
/// A theory that accounts for this share of its group's weight is as good as attested.
const LEADING_SHARE: f32 = 0.5;
const LEAST_SHARE: f32 = 0.02;

/// Which candidates to look at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    All,
    /// Those that a source gives for all four tiles.
    Attested,
}

pub struct Candidate {
    pub reason: Reason,
    /// The words of it that say what the link is.
    pub gist: String,
    pub is_attested: bool,
    /// Whether the gist is what the tiles can all mean.
    pub is_synonym: bool,
    /// The first of its own columns, and their values.
    pub first_column: usize,
    pub features: Vec<f32>,
}

pub struct Candidates {
    pub all: Vec<Candidate>,
    /// A row for each.
    pub features: Matrix,
    scope: Scope,
}

impl Candidates {
    pub fn new(survey: &Survey, scores: &Scores, group: TileSet, scope: Scope) -> Self {
        let tiles = group.four().map(|tile| &survey.tiles[tile]);
        let mut all = theories(survey, scores, group).collect_vec();
        let theory_share = all.iter().map(|theory| theory.features[0]).sum();
        let held =
            tiles.iter().flat_map(|tile| &tile.lists).copied().sorted_unstable().dedup_with_count().collect_vec();
        let most_held = held.iter().map(|&(holders, _)| holders).max().unwrap_or(0);
        let least_holders = if scope == Scope::All { GROUP_SIZE / 2 } else { GROUP_SIZE };
        let listed = held.iter().filter(|&&(holders, _)| holders >= least_holders);
        all.extend(listed.map(|&(holders, list)| of_list(survey, &tiles, list, holders)));
        all.extend(words::candidates(&survey.space, &tiles, scope, GROUP_FEATURES + THEORY_FEATURES + LIST_FEATURES));
        all.retain(|candidate| scope == Scope::All || candidate.is_attested);

        let cosines = tiles.iter().tuple_combinations().map(|(a, b)| kernels::dot(&a.vector, &b.vector)).collect_vec();
        let [yellow, green, blue, purple] =
            scores.logits[group.group_index()].map(|logit| (logit - scores.log_weights[group.group_index()]).exp());
        let shared: [f32; GROUP_FEATURES] =
            [theory_share, most_held as f32, mean(&cosines), least(&cosines), yellow, green, blue, purple];
        let mut features = Matrix::zeros(all.len(), CANDIDATE_FEATURES);
        for (row, candidate) in all.iter().enumerate() {
            features.row_mut(row)[..GROUP_FEATURES].copy_from_slice(&shared);
            features.row_mut(row)[candidate.first_column..][..candidate.features.len()]
                .copy_from_slice(&candidate.features);
        }
        Self { all, features, scope }
    }

    /// The likeliest, owning up to any doubt. Of attested ones, only a confident one will do.
    pub fn best(self, ranker: &Ranker) -> Option<Reason> {
        let with_bonus = |(chance, candidate): (f32, Candidate)| {
            let is_listed = candidate.is_attested && candidate.reason.evidence == Evidence::Lists;
            (if is_listed { chance + LISTED_BONUS } else { chance }, candidate)
        };
        let ranked = ranker.chances(&self.features).into_iter().zip(self.all).map(with_bonus);
        let is_plausible = |(chance, candidate): &(f32, Candidate)| {
            *chance >= if candidate.is_attested { PLAUSIBLE_IF_ATTESTED } else { PLAUSIBLE }
        };
        let mut ranked = ranked.filter(is_plausible).sorted_by(|(a, _), (b, _)| b.total_cmp(a));
        let (chance, Candidate { mut reason, gist, is_attested, is_synonym, .. }) = ranked.next()?;
        let is_confident = chance >= if is_attested { CONFIDENT_IF_ATTESTED } else { CONFIDENT };
        let is_second = |(own, other): &(f32, Candidate)| {
            other.is_synonym && *own >= RUNNER_UP * chance && !super::echoes(&other.gist, &gist) && other.gist != gist
        };
        if let Some((_, second)) = ranked.find(is_second).filter(|_| is_synonym) {
            reason.text = format!("{} or \"{}\"", reason.text, second.gist);
        }
        match (is_confident, self.scope) {
            (true, _) => Some(reason),
            (false, Scope::All) => Some(Reason { text: format!("perhaps {}", reason.text), ..reason }),
            (false, Scope::Attested) => None,
        }
    }
}

pub fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}

pub fn least(values: &[f32]) -> f32 {
    values.iter().copied().fold(f32::MAX, f32::min)
}

fn theories(survey: &Survey, scores: &Scores, group: TileSet) -> impl Iterator<Item = Candidate> {
    let own = survey
        .theories
        .iter()
        .zip(&scores.theory_shares)
        .filter(move |&(theory, &share)| theory.group == group && share >= LEAST_SHARE);
    own.map(|(theory, &share)| {
        let [is_phrase, is_disguise, is_pattern] = Family::ALL.map(|family| f32::from(family == theory.family));
        let features: [f32; THEORY_FEATURES] =
            [share, (share / LEAST_SHARE).ln(), is_phrase, is_disguise, is_pattern, theory.is_whole.into()];
        Candidate {
            reason: theory.reason.clone(),
            gist: theory.reason.category().to_owned(),
            is_attested: theory.is_whole && share >= LEADING_SHARE,
            is_synonym: false,
            first_column: GROUP_FEATURES,
            features: features.into(),
        }
    })
}

fn of_list(survey: &Survey, tiles: &[&Tile; GROUP_SIZE], list: ListId, holders: usize) -> Candidate {
    let (space, lists) = (&survey.space, survey.space.lists());
    let (centre, kind) = (list_vector(space, list, &[]), lists.kind(list));
    let by_word = tiles.map(|tile| kernels::dot(&tile.vector, &centre));
    let by_sense = tiles.map(|tile| tile.nearest_sense(&centre));
    let [things, names, synonyms, themes] = Kind::ALL.map(|other| f32::from(other == kind));
    let is_attested = holders == GROUP_SIZE;
    #[rustfmt::skip]
    let features: [f32; LIST_FEATURES] = [
        things, names, synonyms, themes, is_attested.into(), (holders >= GROUP_SIZE - 1).into(), lists.rarity(list),
        mean(&by_word), least(&by_word), mean(&by_sense), least(&by_sense), lists.name(list).split(' ').count() as f32,
    ];
    let gloss = lists.members(list).find(|member| tiles.iter().all(|tile| tile.text != *member)).unwrap_or_default();
    let (link, gist) = match kind {
        Kind::Things => ("they are kinds or parts of one thing", lists.name(list)),
        Kind::Names => ("they are names or titles of one kind", lists.name(list)),
        Kind::Synonyms => (words::SYNONYMS_LINK, gloss),
        Kind::Themes => ("they share a property or a setting, and not a meaning", lists.name(list)),
    };
    let is_synonym = kind == Kind::Synonyms;
    let text = if is_synonym { words::meaning(gist) } else { gist.to_owned() };
    Candidate {
        reason: Reason { evidence: Evidence::Lists, link: link.to_owned(), text },
        gist: gist.to_owned(),
        is_attested,
        is_synonym,
        first_column: GROUP_FEATURES + THEORY_FEATURES,
        features: features.into(),
    }
}
