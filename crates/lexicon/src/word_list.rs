use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

/// The distinct words of a list as people save one: a word to a line, separated by commas, semicolons or tabs, a
/// JSON array, or one line with spaces. Counts beside words and lines that start with `#` are passed over.
pub fn parse_word_list(text: &str) -> Vec<String> {
    let is_wrapping = |c: char| c.is_whitespace() || "\"“”[]".contains(c);
    let lines = text.split(['\n', '\r']).filter(|line| !line.starts_with('#') && !line.starts_with("sep="));
    let cells = lines.flat_map(|line| line.split([',', ';', '\t', '|'])).map(|cell| cell.trim_matches(is_wrapping));
    let mut cells: Vec<_> = cells.filter(|cell| !cell.is_empty()).collect();
    if let [only] = cells[..] {
        cells = only.split_whitespace().collect();
    }
    let is_number = |text: &str| !text.contains(char::is_alphabetic) && text.parse::<f64>().is_ok();
    // "Windows 95" is a phrase, but when every line ends in a number those are counts.
    let counted = cells.iter().all(|cell| cell.rsplit_once(' ').is_some_and(|(_, last)| is_number(last)));
    let words = cells.into_iter().map(|cell| cell.rsplit_once(' ').filter(|_| counted).map_or(cell, |(word, _)| word));
    words
        .filter(|word| !is_number(word))
        .map(|word| word.split_whitespace().join(" ").nfc().collect())
        .unique()
        .collect()
}

#[cfg(test)]
mod tests {
    use super::parse_word_list;

    #[test]
    fn every_layout_gives_the_same_words() {
        let layouts = [
            "sea\nlake\nnan\n",
            "# my list\r\n\r\nsea \r\nlake\r\nnan\r\nsea",
            "sea, lake, nan",
            "sea lake nan",
            "[\"sea\", \"lake\", \"nan\"]",
            "sea\t120\nlake\t80\nnan\t1",
            "sea 120\nlake 80\nnan 1",
        ];
        for layout in layouts {
            assert_eq!(parse_word_list(layout), ["sea", "lake", "nan"], "{layout:?}");
        }
    }

    #[test]
    fn phrases_stay_whole() {
        assert_eq!(parse_word_list("ice cream\nWindows 95\n"), ["ice cream", "Windows 95"]);
    }
}
