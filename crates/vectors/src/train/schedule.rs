//! Handing the spool out to the threads, a batch at a time and in order.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::Mutex;

use super::Settings;
use super::corpus::WordId;

/// No context reaches across a batch's end. gensim cuts long sentences at the same length.
const BATCH_WORDS: u64 = 10_000;

pub struct Schedule {
    /// The spool, and how many batches have been handed out.
    state: Mutex<(File, u64)>,
    spooled: u64,
    batches: u64,
    epochs: u64,
    rates: (f32, f32),
}

impl Schedule {
    pub fn new(spool: File, spooled: u64, settings: &Settings) -> Self {
        let batches = spooled.div_ceil(BATCH_WORDS);
        let rates = (settings.learning_rate, settings.final_learning_rate.min(settings.learning_rate));
        Self { state: Mutex::new((spool, 0)), spooled, batches, epochs: settings.epochs.into(), rates }
    }

    /// Fills `words` with the next batch and gives its learning rate, or `None` after the last epoch.
    pub fn next(&self, words: &mut Vec<WordId>) -> io::Result<Option<f32>> {
        let (spool, taken) = &mut *self.state.lock().expect("a worker does not panic");
        if *taken == self.batches * self.epochs {
            return Ok(None);
        }
        let done = (*taken as f64 / (self.batches * self.epochs) as f64) as f32;
        let start = *taken % self.batches * BATCH_WORDS;
        *taken += 1;
        words.resize(BATCH_WORDS.min(self.spooled - start) as usize, 0);
        spool.seek(SeekFrom::Start(start * size_of::<WordId>() as u64))?;
        spool.read_exact(bytemuck::cast_slice_mut(words))?;
        Ok(Some(self.rates.0 + done * (self.rates.1 - self.rates.0)))
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn each_epoch_sees_every_word_once_while_the_rate_falls() {
        for length in [3, 10_000, 61_234, 100_000] {
            let all: Vec<WordId> = (0..length).collect();
            let mut spool = tempfile::tempfile().unwrap();
            spool.write_all(bytemuck::cast_slice(&all)).unwrap();
            let schedule = Schedule::new(spool, length.into(), &Settings { epochs: 2, ..Settings::default() });
            let (mut batch, mut seen, mut rates) = (Vec::new(), Vec::new(), Vec::new());
            while let Some(rate) = schedule.next(&mut batch).unwrap() {
                seen.extend_from_slice(&batch);
                rates.push(rate);
            }
            assert_eq!(seen, all.repeat(2));
            assert!(rates[0] == 0.025 && rates.is_sorted_by(|a, b| a > b && *b > 0.0001), "{rates:?}");
        }
    }
}
