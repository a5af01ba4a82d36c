//! Texel tuning: gradient descent on the error in winning chances between the evaluation and the labels.

use std::fs;

use enprise::__fitting::{Linear, weights};
use regex::{Captures, Regex};

use crate::Result;

const WEIGHTS_FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/search/evaluation/weights.rs");

/// The slope of the logistic curve from centipawns to the expected result.
const SLOPE: f64 = 0.004;
const EPOCHS: usize = 40;
const BATCH: usize = 512;
/// The first step, in centipawns. It shrinks to 0.
const STEP: f64 = 0.6;
/// Ridge regression: a pull towards today's weights, which settles those that few positions show.
const PULL: f64 = 5e-9;
/// Huber loss: a greater error counts only as this much. It mostly comes of a tactic, which is the search's to find.
const OUTLIER: f64 = 0.06;

/// Each is a middlegame and an endgame weight.
type Weights = Vec<[f64; 2]>;

struct Sample {
    evaluation: Linear,
    label: f64,
}

impl Sample {
    fn prediction(&self, weights: &Weights) -> f64 {
        let [middlegame, endgame] = self.evaluation.shares;
        let amount =
            |&(index, count): &(usize, f64)| count * (middlegame * weights[index][0] + endgame * weights[index][1]);
        expected_result(self.evaluation.counts.iter().map(amount).sum())
    }
}

pub fn run(file: &str, held_out: &str) -> Result<()> {
    let (mut samples, held_out) = (read(file)?, read(held_out)?);
    let before = weights();
    let after = descend(&before, &mut samples);
    for (name, samples) in [("fitted", &samples), ("held out", &held_out)] {
        let [before, after] = [&before, &after].map(|weights| root_mean_square_error(samples, weights));
        println!("{} positions {name}: the error was {before:.4}, and is {after:.4}", samples.len());
    }
    rewrite(&after)
}

fn expected_result(centipawns: f64) -> f64 {
    1.0 / (1.0 + (-SLOPE * centipawns).exp())
}

fn read(file: &str) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for line in fs::read_to_string(file)?.lines() {
        let (fen, score) = line.split_once(';').ok_or("a line without a score")?;
        let label = expected_result(score.parse()?);
        samples.extend(Linear::of(&fen.parse()?).map(|evaluation| Sample { evaluation, label }));
    }
    Ok(samples)
}

fn root_mean_square_error(samples: &[Sample], weights: &Weights) -> f64 {
    let squares = samples.iter().map(|sample| (sample.prediction(weights) - sample.label).powi(2));
    (squares.sum::<f64>() / samples.len() as f64).sqrt()
}

/// RMSprop on shuffled batches. The result is rounded.
fn descend(start: &Weights, samples: &mut [Sample]) -> Weights {
    let (mut weights, mut random) = (start.clone(), fastrand::Rng::with_seed(1));
    let mut mean_squares = vec![1e-10; 2 * start.len()];
    for epoch in 0..EPOCHS {
        let step = STEP * (1.0 - epoch as f64 / EPOCHS as f64).powi(2);
        random.shuffle(samples);
        for batch in samples.chunks_exact(BATCH) {
            let slopes = gradient(batch, &weights);
            for (index, weight) in weights.as_flattened_mut().iter_mut().enumerate() {
                let slope = slopes.as_flattened()[index] + PULL * (*weight - start.as_flattened()[index]);
                mean_squares[index] += (slope * slope - mean_squares[index]) / 100.0;
                *weight -= step * slope / (mean_squares[index].sqrt() + 1e-12);
            }
        }
    }
    weights.iter().map(|pair| pair.map(f64::round)).collect()
}

fn gradient(batch: &[Sample], weights: &Weights) -> Weights {
    let mut gradient = vec![[0.0; 2]; weights.len()];
    for sample in batch {
        let prediction = sample.prediction(weights);
        let error = (prediction - sample.label).clamp(-OUTLIER, OUTLIER);
        let slope = 2.0 * error * SLOPE * prediction * (1.0 - prediction) / batch.len() as f64;
        for &(index, count) in &sample.evaluation.counts {
            gradient[index][0] += slope * count * sample.evaluation.shares[0];
            gradient[index][1] += slope * count * sample.evaluation.shares[1];
        }
    }
    gradient
}

/// Replaces the file's pairs of numbers in their order.
fn rewrite(weights: &Weights) -> Result<()> {
    let (source, pair) = (fs::read_to_string(WEIGHTS_FILE)?, Regex::new(r"\(-?[0-9]+, -?[0-9]+\)")?);
    if pair.find_iter(&source).count() != weights.len() {
        return Err("the weights file is not the one that this tool was built with".into());
    }
    let mut pairs = weights.iter().map(|&[middlegame, endgame]| format!("({}, {})", middlegame as i32, endgame as i32));
    let rewritten = pair.replace_all(&source, |_: &Captures| pairs.next().unwrap_or_default());
    Ok(fs::write(WEIGHTS_FILE, &*rewritten)?)
}
