use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A list of lists of numbers, such as the senses of each word.
///
/// Each number is stored as its difference from the one before, so sorted rows take a byte or two for each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rows {
    ends: Vec<u32>,
    values: Vec<u32>,
}

impl Rows {
    /// The number of rows.
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Whether there are no rows.
    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// One row, which is empty past the end.
    pub fn row(&self, row: u32) -> &[u32] {
        &self.values[self.span(row)]
    }

    /// Where a row lies among all the values, for tables that run beside this one.
    pub fn span(&self, row: u32) -> std::ops::Range<usize> {
        let Some(&end) = self.ends.get(row as usize) else { return 0..0 };
        row.checked_sub(1).map_or(0, |before| self.ends[before as usize] as usize)..end as usize
    }

    /// For each number, the rows that hold it.
    pub fn inverted(&self) -> Self {
        let mut ends = vec![0; self.values.iter().max().map_or(0, |&most| most as usize + 1)];
        self.values.iter().for_each(|&value| ends[value as usize] += 1);
        let mut start = 0;
        for end in &mut ends {
            start += std::mem::replace(end, start);
        }
        let mut values = vec![0; self.values.len()];
        for row in 0..self.len() as u32 {
            for &value in self.row(row) {
                values[ends[value as usize] as usize] = row;
                ends[value as usize] += 1;
            }
        }
        Self { ends, values }
    }
}

impl<R: IntoIterator<Item = u32>> FromIterator<R> for Rows {
    fn from_iter<I: IntoIterator<Item = R>>(rows: I) -> Self {
        let mut all = Self::default();
        for row in rows {
            all.values.extend(row);
            all.ends.push(all.values.len() as u32);
        }
        all
    }
}

impl Serialize for Rows {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows = || (0..self.len() as u32).map(|row| self.row(row));
        let lengths: Vec<u32> = rows().map(|row| row.len() as u32).collect();
        let steps =
            |row: &[u32]| Vec::from_iter(row.iter().zip([&0].into_iter().chain(row)).map(|(a, b)| a.wrapping_sub(*b)));
        (lengths, rows().flat_map(steps).collect::<Vec<_>>()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rows {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (mut ends, mut values) = <(Vec<u32>, Vec<u32>)>::deserialize(deserializer)?;
        let mut start = 0;
        for end in &mut ends {
            *end = end.saturating_add(start);
            let mut sum = 0u32;
            let row = values.get_mut(start as usize..*end as usize);
            for value in row.ok_or_else(|| D::Error::custom("a row runs past the end"))? {
                sum = sum.wrapping_add(*value);
                *value = sum;
            }
            start = *end;
        }
        Ok(Self { ends, values })
    }
}

#[cfg(test)]
mod tests {
    use super::Rows;

    #[test]
    fn rows_survive_storage_and_invert() {
        let rows = Rows::from_iter([vec![2, 0], vec![], vec![2, 3]]);
        assert_eq!(postcard::from_bytes::<Rows>(&postcard::to_stdvec(&rows).unwrap()).unwrap(), rows);
        assert_eq!(rows.inverted(), Rows::from_iter([vec![0], vec![], vec![0, 2], vec![2]]));
        assert!(rows.row(3).is_empty());
    }
}
