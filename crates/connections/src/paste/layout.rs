//! The ways that tiles are set out on lines.

use itertools::Itertools;

use super::Line;
use super::cells::{between_gaps, between_spaces, cells, one_to_a_line, separator, without_counting};
use crate::{GROUP_SIZE, TILES};

/// Tries each layout in turn. If none is whole, the likeliest is returned so that the error is about that.
pub fn tiles(lines: &[Line], is_whole: impl Fn(&[String]) -> bool) -> Vec<String> {
    let texts = lines.iter().map(|line| line.text).collect_vec();
    if texts.len() == TILES {
        return one_to_a_line(&texts);
    }
    let texts = without_counting(&texts).unwrap_or(texts);
    let mut layouts = Vec::new();
    if let Some(separator) = separator(&texts) {
        let rows = texts.iter().map(|text| cells(text, separator)).collect_vec();
        // A title above a grid is a row with one cell.
        let grid = rows.iter().skip_while(|row| row.len() == 1).flatten().cloned().collect();
        let without_gaps = rows.iter().flatten().filter(|cell| !cell.is_empty()).cloned().collect();
        layouts.extend([rows.concat(), grid, without_gaps]);
    } else if texts.len() <= 2 * GROUP_SIZE {
        let spaced = [between_gaps, between_spaces].map(|split| texts.iter().copied().flat_map(split).collect_vec());
        layouts.extend(spaced.into_iter().filter(|tiles| tiles.len() > texts.len()));
    }
    layouts.push(one_to_a_line(&texts));
    let mut layouts = layouts.into_iter().map(without_numbers).collect_vec();
    let likeliest = layouts.iter().position(|tiles| is_whole(tiles)).unwrap_or(0);
    layouts.swap_remove(likeliest)
}

/// Tiles may be numbered wherever they stand: in their own cells, or each in the cell before.
fn without_numbers(cells: Vec<String>) -> Vec<String> {
    let paired = cells.chunks(2).map(|pair| pair.join(" ")).collect_vec();
    let unnumbered = |cells: &[String]| {
        let texts = without_counting(&cells.iter().map(String::as_str).collect_vec())?;
        Some(texts.into_iter().map(str::to_owned).collect_vec())
    };
    unnumbered(&cells).or_else(|| unnumbered(&paired).filter(|_| cells.len() > TILES)).unwrap_or(cells)
}
