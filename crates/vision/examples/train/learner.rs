//! Back-propagation, with Adam's updates.

use nalgebra::DMatrix;
use vision::digits::{HANDWRITTEN, LAYERS, Network, OTHER, Verdict};

use crate::{cells::Sample, dice::Dice};

pub struct Learner {
    pub network: Network,
    /// For each layer, the running mean of each weight's gradient and of its square.
    moments: [Vec<(f32, f32)>; 4],
}

impl Learner {
    pub fn new(dice: &mut Dice) -> Self {
        let network = Network(LAYERS.map(|layer| {
            let reach = (5.0 / layer.inputs() as f32).sqrt();
            DMatrix::from_fn(layer.outputs, layer.inputs(), |_, _| {
                dice.between(-reach, reach)
            })
        }));
        let moments = LAYERS.map(|layer| vec![(0.0, 0.0); layer.outputs * layer.inputs()]);
        Self { network, moments }
    }

    /// Takes one step, and gives the mean loss before it.
    pub fn learn(&mut self, batch: Vec<Sample>, rate: f32) -> f32 {
        let inputs: Vec<_> = batch.iter().map(|sample| sample.input.clone()).collect();
        let mut windows = Vec::new();
        let mut errors = self.network.run(&inputs, |layer| windows.push(layer));
        let mut loss = 0.0;
        for (outputs, sample) in errors
            .as_mut_slice()
            .chunks_mut(HANDWRITTEN + 1)
            .zip(&batch)
        {
            let verdict = Verdict::from_outputs(outputs);
            loss -= verdict.chances[sample.class].max(1e-9).ln();
            outputs[..=OTHER].copy_from_slice(&verdict.chances);
            outputs[sample.class] -= 1.0;
            let truth = sample.is_handwritten.map(f32::from);
            outputs[HANDWRITTEN] = truth.map_or(0.0, |truth| verdict.handwritten - truth);
        }
        for (depth, windows) in windows.iter().enumerate().rev() {
            let gradient = (windows * errors.transpose()).transpose();
            if depth > 0 {
                errors = self.errors_below(depth, windows, &errors);
            }
            self.update(depth, &gradient, rate);
        }
        loss / batch.len() as f32
    }

    /// The errors of the values that a layer was given.
    fn errors_below(
        &self,
        depth: usize,
        windows: &DMatrix<f32>,
        errors: &DMatrix<f32>,
    ) -> DMatrix<f32> {
        let (layer, spread) = (&LAYERS[depth], self.network.0[depth].transpose() * errors);
        let columns = windows.ncols() / layer.places() * layer.side.pow(2);
        let mut below = vec![0.0; layer.channels * columns];
        let (given, spread, run) = (windows.as_slice(), spread.as_slice(), layer.run());
        layer.runs(columns).for_each(|(value, window)| {
            let sources = given[window..][..run].iter().zip(&spread[window..][..run]);
            for (sum, (given, error)) in below[value..][..run].iter_mut().zip(sources) {
                // A value that was cut off at 0 had no part in the error.
                *sum += if *given > 0.0 { *error } else { 0.0 };
            }
        });
        DMatrix::from_vec(layer.channels, columns, below)
    }

    fn update(&mut self, depth: usize, gradient: &DMatrix<f32>, rate: f32) {
        let weights = self.network.0[depth].as_mut_slice().iter_mut();
        for ((weight, (mean, square)), slope) in weights
            .zip(&mut self.moments[depth])
            .zip(gradient.as_slice())
        {
            // The small constants keep a dead unit's moments from becoming slow subnormal numbers.
            *mean += 0.1 * (slope - *mean) + 1e-20;
            *square += 0.005 * (slope * slope - *square) + 1e-20;
            *weight -= rate * (*mean / (square.sqrt() + 1e-6) + 0.05 * *weight);
        }
    }
}
