//! One thread's walk through the text: subsampling, windows and noise words.

use std::{io, mem, slice};

use rand::rngs::SmallRng;
use rand::{Rng, RngCore};

use super::corpus::{SENTENCE_END, WordId};
use super::lanes::{Lanes, Task, run_fastest};
use super::sampling::{Noise, Subsampler};
use super::schedule::Schedule;
use super::step::{Network, Scratch};
use super::{Architecture, Settings};
use crate::{Progress, Row};

/// What the threads share.
pub struct Job<'a> {
    pub settings: &'a Settings,
    pub network: Network,
    pub noise: Noise,
    pub subsampler: Subsampler,
    pub schedule: Schedule,
    pub progress: &'a dyn Progress,
}

impl Job<'_> {
    /// Trains on batches until there are none left.
    pub fn work(&self, random: SmallRng) -> io::Result<()> {
        let targets = vec![0; 1 + self.settings.negatives];
        let scratch = self.network.scratch();
        let mut worker = Worker { job: self, random, scratch, upcoming: targets.clone(), targets };
        worker.draw_noise();
        let mut ids = Vec::new();
        while !self.progress.is_cancelled()
            && let Some(rate) = self.schedule.next(&mut ids)?
        {
            run_fastest(Batch { worker: &mut worker, ids: &ids, rate });
            self.progress.advance(ids.iter().filter(|&&id| id != SENTENCE_END).count() as u64);
        }
        Ok(())
    }
}

struct Batch<'a, 'b> {
    worker: &'a mut Worker<'b>,
    ids: &'a [WordId],
    rate: f32,
}

impl Task for Batch<'_, '_> {
    #[inline(always)]
    fn run(self, lanes: impl Lanes) {
        let (mut sentence, mut context) = (Vec::new(), Vec::new());
        for ids in self.ids.split(|&id| id == SENTENCE_END) {
            self.worker.subsample(ids, &mut sentence);
            learn_sentence(self.worker, lanes, &sentence, &mut context, self.rate);
        }
    }
}

struct Worker<'a> {
    job: &'a Job<'a>,
    random: SmallRng,
    scratch: Scratch,
    /// The word to predict, then its noise.
    targets: Vec<Row>,
    /// The next step's noise, drawn early so that its rows arrive from memory in time.
    upcoming: Vec<Row>,
}

impl Worker<'_> {
    fn subsample(&mut self, ids: &[WordId], sentence: &mut Vec<Row>) {
        sentence.resize(ids.len(), 0);
        let mut kept = 0;
        // Writing every word and counting only the kept ones avoids a branch that cannot be predicted.
        for &id in ids {
            let (row, keep) = self.job.subsampler.draw(id, self.random.next_u32());
            sentence[kept] = row;
            kept += usize::from(keep);
        }
        sentence.truncate(kept);
    }

    #[inline(always)]
    fn draw_noise(&mut self) {
        for slot in &mut self.upcoming[1..] {
            *slot = self.job.noise.draw(self.random.next_u64());
            self.job.network.output.row(*slot).prefetch();
        }
    }

    #[inline(always)]
    fn predict(&mut self, lanes: impl Lanes, word: Row, context: &[Row], rate: f32) {
        mem::swap(&mut self.targets, &mut self.upcoming);
        self.targets[0] = word;
        self.draw_noise();
        self.job.network.step(lanes, context, &self.targets, rate, &mut self.scratch);
    }
}

#[inline(always)]
fn learn_sentence(worker: &mut Worker, lanes: impl Lanes, sentence: &[Row], context: &mut Vec<Row>, rate: f32) {
    let Job { settings, network, .. } = worker.job;
    if sentence.len() < 2 {
        return;
    }
    for (at, &word) in sentence.iter().enumerate() {
        if let Some(&next) = sentence.get(at + 1) {
            network.output.row(next).prefetch();
        }
        if let Some(&entering) = sentence.get(at + settings.window + 1) {
            network.input.row(entering).prefetch();
        }
        // A window of random width weighs near words more.
        let reach = worker.random.random_range(1..=settings.window as u32) as usize;
        context.clear();
        context.extend_from_slice(&sentence[at.saturating_sub(reach)..at]);
        context.extend_from_slice(&sentence[at + 1..sentence.len().min(at + 1 + reach)]);
        match settings.architecture {
            Architecture::Cbow => worker.predict(lanes, word, context, rate),
            Architecture::SkipGram => {
                for neighbour in context.iter() {
                    worker.predict(lanes, word, slice::from_ref(neighbour), rate);
                }
            }
        }
    }
}
