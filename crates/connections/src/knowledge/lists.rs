use std::sync::LazyLock;

use itertools::Itertools;

/// A list's place in [`Lists`].
pub type ListId = u32;

/// Model-written reference lists of things and names, such as the planets or the Greek letters.
pub struct Lists {
    lists: Vec<(&'static str, Vec<&'static str>)>,
    /// Each member without its spaces, in order, with its list.
    index: Vec<(String, ListId)>,
}

impl Lists {
    pub fn get() -> &'static Self {
        static LISTS: LazyLock<Lists> = LazyLock::new(|| {
            let lines = include_str!("../../data/lists.txt").lines().filter(|line| !line.starts_with('#'));
            let named = lines.filter_map(|line| line.split_once(": "));
            let lists = named.map(|(name, members)| (name, members.split(", ").collect_vec())).collect_vec();
            let entries = lists.iter().zip(0..).flat_map(|(list, id)| list.1.iter().map(move |member| (member, id)));
            let index = entries.map(|(member, id)| (member.replace(' ', ""), id)).sorted_unstable().collect();
            Lists { lists, index }
        });
        &LISTS
    }

    pub fn ids(&self) -> std::ops::Range<ListId> {
        0..self.lists.len() as ListId
    }

    pub fn name(&self, list: ListId) -> &'static str {
        self.lists[list as usize].0
    }

    /// In plain form, best known first.
    pub fn members(&self, list: ListId) -> &[&'static str] {
        &self.lists[list as usize].1
    }

    /// The lists with a member that is spelt with these letters.
    pub fn holding(&self, letters: &str) -> impl Iterator<Item = ListId> {
        self.starting(letters).take_while(move |(member, _)| *member == letters).map(|(_, list)| list)
    }

    /// The members that start with these letters, each with its list.
    pub fn starting(&self, letters: &str) -> impl Iterator<Item = (&str, ListId)> {
        let first = self.index.partition_point(|(member, _)| member.as_str() < letters);
        let entries = self.index[first..].iter().map(|(member, list)| (member.as_str(), *list));
        entries.take_while(move |(member, _)| member.starts_with(letters))
    }

    /// How unlikely it is that a word is in this list by chance, on a scale of about 0 to 1.
    pub fn rarity(&self, list: ListId) -> f32 {
        1.0 - (self.members(list).len() as f32).ln() / 8.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_are_plain_and_free_of_repeats() {
        let lists = Lists::get();
        assert!(lists.ids().map(|list| lists.name(list)).all_unique());
        for list in lists.ids() {
            let (name, members) = (lists.name(list), lists.members(list));
            assert!(members.iter().all_unique(), "{name}");
            assert!(members.iter().all(|member| crate::plain(member) == *member), "{name}");
        }
        assert!(lists.holding("saturn").any(|list| lists.name(list) == "planets"));
    }
}
