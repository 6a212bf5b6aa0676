use anyhow::{Result, ensure};
use hotter_vectors::kernels::{add_scaled, dot};
use itertools::Itertools;

use super::choice::Choice;
use super::near::{Measure, Search};
use crate::options::UsageError;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  hotter words analogy king - man + woman
  hotter words analogy man king woman        (man is to king as woman is to what?)")]
pub struct Args {
    /// Words joined by + and -, or three words
    #[arg(required = true)]
    expression: Vec<String>,
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    model: Choice,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// A word, and whether it is added or taken away.
type Term = (f32, String);

pub fn run(args: &Args) -> Result<()> {
    let words = args.expression.iter().flat_map(|part| part.split([' ', '+', '-'])).filter(|word| !word.is_empty());
    let chosen = args.model.open(&words.collect_vec())?;
    let model = &chosen.model;
    let terms = parse(&args.expression, |word| chosen.find(word).is_some())
        .ok_or_else(|| UsageError("each + and - needs a word after it, as in: king - man + woman".into()))?;
    let (mut sum, mut rows, mut query) = (vec![0.0; model.dims()], Vec::new(), String::new());
    for (sign, word) in terms {
        let row = chosen.require(&word)?;
        // Cosines take every word at unit length, as gensim does. The other measures are about lengths.
        let length = if args.search.measure() == Measure::Cosine { 1.0 } else { model.norm(row) };
        add_scaled(&mut sum, sign * length, &model.vector(row));
        query.extend([if sign > 0.0 { " + " } else { " - " }, model.word(row)]);
        rows.push(row);
    }
    let query = query.trim_start_matches(" + ").trim_start();
    ensure!(dot(&sum, &sum) > 1e-10, "{query} cancels out, so nothing is near it");
    args.search.show(&args.search.around(model, query.into(), &sum, &rows), args.json)
}

/// A hyphen between letters is a minus only if the whole is not a word, so `x-ray - doctor` and `king-man` both work.
fn parse(arguments: &[String], is_word: impl Fn(&str) -> bool) -> Option<Vec<Term>> {
    let text = arguments.join(" ").replace(['−', '–'], " - ");
    let signs = |token: &str| token.replace('+', " + ").replace('-', " - ");
    let spaced = |part: &str| if is_word(part) { part.to_owned() } else { signs(part) };
    let spaced = text.split_whitespace().map(|token| match token {
        whole if is_word(whole) => whole.to_owned(),
        _ => token.split('+').map(spaced).join(" + "),
    });
    let spaced = spaced.collect_vec().join(" ");
    let tokens = spaced.split_whitespace().collect_vec();

    if !tokens.iter().any(|token| matches!(*token, "+" | "-")) {
        let words = if arguments.len() == 3 { arguments.iter().map(String::as_str).collect() } else { tokens.clone() };
        if let [from, to, other] = words[..] {
            return Some(vec![(1.0, to.into()), (-1.0, from.into()), (1.0, other.into())]);
        }
    }
    let mut terms: Vec<Term> = Vec::new();
    for token in tokens {
        match (token, terms.last_mut()) {
            ("+" | "-", _) => terms.push((if token == "+" { 1.0 } else { -1.0 }, String::new())),
            (_, Some((_, words))) => *words = format!("{words} {token}").trim_start().into(),
            (_, None) => terms.push((1.0, token.into())),
        }
    }
    Some(terms).filter(|terms| !terms.is_empty() && terms.iter().all(|(_, word)| !word.is_empty()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(arguments: &[&str]) -> Option<String> {
        let arguments = arguments.iter().map(|&argument| argument.to_owned()).collect_vec();
        let terms = parse(&arguments, |word| word == "x-ray")?;
        Some(terms.iter().map(|(sign, word)| format!("{sign}({word})")).join(" "))
    }

    #[test]
    fn every_way_of_typing_an_analogy_reads_the_same() {
        let ways: [&[&str]; 6] = [
            &["king", "-", "man", "+", "woman"],
            &["king-man+woman"],
            &["king − man +woman"],
            &["+king -man +woman"],
            &["man", "king", "woman"],
            &["man king woman"],
        ];
        for way in ways {
            assert_eq!(read(way).unwrap(), "1(king) -1(man) 1(woman)", "{way:?}");
        }
    }

    #[test]
    fn hyphens_and_spaces_may_be_part_of_a_word() {
        assert_eq!(read(&["x-ray+new york - city"]).unwrap(), "1(x-ray) 1(new york) -1(city)");
        assert_eq!(read(&["king", "-"]), None);
        assert_eq!(read(&[" "]), None);
    }
}
