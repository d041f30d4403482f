//! A small convolutional network.
//!
//! Values between layers are a matrix, with a row for each channel and a column for each place of
//! each cell. A layer lays out its windows as columns, which makes it one matrix product.

use std::sync::LazyLock;

use nalgebra::DMatrix;

/// The side of a cell as the network sees it.
pub const SIDE: usize = 24;
/// Output 0 is an empty cell, and 1 to 9 are the digits. This one is any other mark, such as a
/// letter or a digit on its side.
pub const OTHER: usize = 10;
/// The last output is apart from those: the log-odds that a digit is handwritten.
pub const HANDWRITTEN: usize = 11;

pub const LAYERS: [Layer; 4] = [
    Layer {
        side: SIDE,
        channels: 1,
        window: 6,
        outputs: 20,
    },
    Layer {
        side: 10,
        channels: 20,
        window: 4,
        outputs: 40,
    },
    Layer {
        side: 4,
        channels: 40,
        window: 4,
        outputs: 80,
    },
    Layer {
        side: 1,
        channels: 80,
        window: 1,
        outputs: HANDWRITTEN + 1,
    },
];

/// A convolution that moves two places at a time. With a window as large as its input, it is dense.
pub struct Layer {
    pub side: usize,
    pub channels: usize,
    window: usize,
    pub outputs: usize,
}

impl Layer {
    /// The values in a window, and a 1 for the bias.
    pub fn inputs(&self) -> usize {
        self.window * self.run() + 1
    }

    /// The number of windows over one cell.
    pub fn places(&self) -> usize {
        ((self.side - self.window) / 2 + 1).pow(2)
    }

    /// The values in one row of a window, which lie together.
    pub fn run(&self) -> usize {
        self.window * self.channels
    }

    /// For each row of each window over this many columns: where it starts among their values,
    /// and where among those of [`Layer::windows`].
    pub fn runs(&self, columns: usize) -> impl Iterator<Item = (usize, usize)> {
        let Self {
            side,
            channels,
            window,
            ..
        } = *self;
        let steps = move || (0..=side - window).step_by(2);
        let corners = (0..columns).step_by(side * side).flat_map(move |cell| {
            steps().flat_map(move |y| steps().map(move |x| cell + y * side + x))
        });
        let (inputs, run) = (self.inputs(), self.run());
        corners.enumerate().flat_map(move |(place, corner)| {
            (0..window)
                .map(move |row| ((corner + row * side) * channels, place * inputs + row * run))
        })
    }

    pub fn windows(&self, values: &DMatrix<f32>) -> DMatrix<f32> {
        let columns = values.ncols() / self.side.pow(2) * self.places();
        let (mut windows, run) = (vec![1.0; self.inputs() * columns], self.run());
        let source = values.as_slice();
        self.runs(values.ncols()).for_each(|(from, to)| {
            windows[to..][..run].copy_from_slice(&source[from..][..run]);
        });
        DMatrix::from_vec(self.inputs(), columns, windows)
    }
}

/// What the network makes of a cell.
#[derive(Clone, Copy)]
pub struct Verdict {
    /// The chance of an empty cell, of each digit, and of [`OTHER`].
    pub chances: [f32; OTHER + 1],
    /// The chance that it is handwritten, if it is a digit.
    pub handwritten: f32,
}

impl Verdict {
    pub fn from_outputs(outputs: &[f32]) -> Self {
        let top = outputs[..=OTHER].iter().copied().fold(f32::MIN, f32::max);
        let odds: [f32; OTHER + 1] = std::array::from_fn(|it| (outputs[it] - top).exp());
        let sum: f32 = odds.iter().sum();
        Self {
            chances: odds.map(|odds| odds / sum),
            handwritten: 1.0 / (1.0 + (-outputs[HANDWRITTEN]).exp()),
        }
    }

    /// The chance that it is any upright digit.
    pub fn digit(&self) -> f32 {
        self.chances[1..=9].iter().sum()
    }
}

/// The weights of each layer, with a row for each output.
pub struct Network(pub [DMatrix<f32>; 4]);

impl Network {
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));
        &TRAINED
    }

    /// For each layer: a scale as four bytes, and then each weight as a signed byte.
    pub fn to_bytes(&self) -> Vec<u8> {
        let layers = self.0.iter().flat_map(|weights| {
            let scale = weights.amax() / 127.0;
            let bytes = weights
                .iter()
                .map(move |weight| (weight / scale).round() as i8 as u8);
            scale.to_le_bytes().into_iter().chain(bytes)
        });
        layers.collect()
    }

    fn from_bytes(bytes: &[u8]) -> Self {
        let mut bytes = bytes.iter().copied();
        let mut next = || bytes.next().expect("the weights are for these layers");
        Self(LAYERS.map(|layer| {
            let scale = f32::from_le_bytes(std::array::from_fn(|_| next()));
            DMatrix::from_fn(layer.outputs, layer.inputs(), |_, _| {
                f32::from(next() as i8) * scale
            })
        }))
    }

    /// The outputs for some cells, a column each. `keep` is handed each layer's windows.
    pub fn run(&self, cells: &[Vec<f32>], mut keep: impl FnMut(DMatrix<f32>)) -> DMatrix<f32> {
        let mut values = DMatrix::from_vec(1, cells.len() * SIDE * SIDE, cells.concat());
        for (depth, (layer, weights)) in LAYERS.iter().zip(&self.0).enumerate() {
            let windows = layer.windows(&values);
            values = weights * &windows;
            if depth + 1 < LAYERS.len() {
                values
                    .as_mut_slice()
                    .iter_mut()
                    .for_each(|value| *value = value.max(0.0));
            }
            keep(windows);
        }
        values
    }

    pub fn judge(&self, cells: &[Vec<f32>]) -> Vec<Verdict> {
        let outputs = self.run(cells, drop);
        outputs
            .as_slice()
            .chunks(outputs.nrows())
            .map(Verdict::from_outputs)
            .collect()
    }
}
