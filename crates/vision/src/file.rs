//! JPEG and PNG files.

use std::io::{self, Cursor, Read};

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};

use crate::{MOST_BYTES, Picture, Refusal, scaled_size};

/// Why a file gave no picture.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    #[error("it is not a JPEG or PNG picture")]
    OtherFormat,
    #[error("the picture is damaged: {0}")]
    Damaged(ImageError),
    #[error(transparent)]
    Refused(#[from] Refusal),
}

impl From<ImageError> for FileError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Unsupported(_) => Self::OtherFormat,
            ImageError::Limits(_) => Refusal::TooLarge.into(),
            error => Self::Damaged(error),
        }
    }
}

/// The picture in a file, turned as its EXIF data says and at the size for reading.
pub fn decode(file: impl Read) -> Result<Picture, FileError> {
    let mut bytes = Vec::new();
    if file.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES {
        return Err(Refusal::TooLarge.into());
    }
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    let size = scaled_size(width, height)?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    if size != (width, height) {
        image = image.thumbnail_exact(size.0, size.1);
    }
    image.apply_orientation(orientation);
    Ok(Picture {
        width: image.width(),
        height: image.height(),
        rgba: image.into_rgba8().into_raw(),
    })
}
