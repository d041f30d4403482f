use std::io::{self, Read};

use image::{
    ImageEncoder, RgbImage,
    codecs::{jpeg::JpegEncoder, png::PngEncoder},
    imageops,
};
use vision::{FileError, LONGEST_SIDE, Refusal, Request};

use crate::sudoku::{is_the_puzzle, printed};

fn jpeg(image: &RgbImage, exif: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut file, 70);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    image.write_with_encoder(encoder).unwrap();
    file
}

#[test]
fn a_jpeg_is_turned_as_its_exif_says() {
    let turn_right = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let file = jpeg(&imageops::rotate270(&printed()), turn_right);
    let picture = vision::decode(&file[..]).unwrap();
    assert_eq!((picture.width, picture.height), printed().dimensions());
    let reading = vision::read(&Request {
        picture,
        corners: None,
        game: None,
    })
    .unwrap();
    assert!(is_the_puzzle(&reading));
    assert!(reading.corners[0].x < 100.0 && reading.corners[0].y < 100.0);
}

#[test]
fn a_large_png_is_scaled_and_what_is_transparent_is_paper() {
    let mut large = image::GrayAlphaImage::new(2000, 1000);
    for (x, y, pixel) in printed().enumerate_pixels() {
        large.put_pixel(x + 900, y + 100, image::LumaA([0, 255 - pixel[0]]));
    }
    let mut file = Vec::new();
    large
        .write_with_encoder(PngEncoder::new(&mut file))
        .unwrap();
    let picture = vision::decode(&file[..]).unwrap();
    assert_eq!(
        (picture.width, picture.height),
        (LONGEST_SIDE, LONGEST_SIDE / 2)
    );
    assert!(is_the_puzzle(
        &vision::read(&Request {
            picture,
            corners: None,
            game: None
        })
        .unwrap()
    ));
}

#[test]
fn a_file_that_is_no_picture_or_too_large_is_refused_with_the_cause() {
    let refusal = |file: &[u8]| vision::decode(file).unwrap_err();
    assert!(matches!(refusal(b""), FileError::OtherFormat));
    assert!(matches!(
        refusal(b"GIF89a and so on"),
        FileError::OtherFormat
    ));
    assert!(matches!(
        refusal(b"\x89PNG\r\n\x1a\ncut short"),
        FileError::Damaged(_)
    ));

    // Only the header says 10,000 × 10,000.
    let mut huge = jpeg(&RgbImage::new(8, 8), b"");
    let frame = huge.windows(2).position(|it| it == b"\xff\xc0").unwrap();
    huge[frame + 5..][..4].copy_from_slice(b"\x27\x10\x27\x10");
    assert!(matches!(
        refusal(&huge),
        FileError::Refused(Refusal::TooLarge)
    ));
    let endless = vision::decode(huge.chain(io::repeat(0)));
    assert!(matches!(
        endless,
        Err(FileError::Refused(Refusal::TooLarge))
    ));
}
