//! The words that lead to an entry: its inflections, its rarer spellings, and itself typed without accents.

use fst::raw::{Fst, Node};
use fst::{IntoStreamer, Streamer};

use crate::file::{END_OF_FORM, OpenError};

/// What may be meant by letters that were typed on a keyboard without accents.
const ACCENTED: [(char, &str); 8] =
    [('a', "àáâãä"), ('c', "ç"), ('e', "èéêë"), ('i', "ìíîï"), ('n', "ñ"), ('o', "òóôõö"), ('u', "ùúûü"), ('y', "ÿ")];

pub(crate) struct Forms(Fst<Vec<u8>>);

impl Forms {
    pub fn open(bytes: &[u8]) -> Result<Self, OpenError> {
        let keys = Fst::new(bytes.to_vec()).map_err(|_| OpenError::Damaged)?;
        keys.verify().map_err(|_| OpenError::Damaged)?;
        Ok(Self(keys))
    }

    /// The entries' words that exactly this form leads to.
    pub fn targets(&self, form: &str) -> Vec<String> {
        let bound = |end| [form.as_bytes(), &[end]].concat();
        let mut keys = self.0.range().ge(bound(END_OF_FORM)).lt(bound(END_OF_FORM + 1)).into_stream();
        let mut targets = Vec::new();
        while let Some((key, _)) = keys.next() {
            if let [_, cut, ending @ ..] = &key[form.len()..] {
                let stem = &key[..form.len().saturating_sub(usize::from(*cut))];
                targets.extend(String::from_utf8([stem, ending].concat()));
            }
        }
        targets
    }

    /// The forms that are `typed` with any number of accents added.
    pub fn accented(&self, typed: &str) -> Vec<String> {
        let mut found = Vec::new();
        let mut open = vec![(self.0.root(), String::new(), typed)];
        while let Some((node, spelt, rest)) = open.pop() {
            let Some(letter) = rest.chars().next() else {
                found.extend(node.find_input(END_OF_FORM).map(|_| spelt));
                continue;
            };
            let rest = &rest[letter.len_utf8()..];
            let accented =
                ACCENTED.iter().filter(|(plain, _)| *plain == letter).flat_map(|(_, letters)| letters.chars());
            for letter in accented.chain([letter]) {
                open.extend(self.after(node, letter).map(|next| (next, format!("{spelt}{letter}"), rest)));
            }
        }
        found
    }

    fn after<'a>(&'a self, node: Node<'a>, letter: char) -> Option<Node<'a>> {
        let step = |node: Node, byte| Some(self.0.node(node.transition_addr(node.find_input(byte)?)));
        letter.encode_utf8(&mut [0; 4]).bytes().try_fold(node, step)
    }
}
