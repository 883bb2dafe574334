//! A picture of a map, known from its header alone. The browser decodes it.

use crate::{ImportError, Read, wrong};
use campaign::limits;
use campaign::map::PictureId;
use imagesize::ImageType;
use serde::{Deserialize, Serialize};

pub const BROKEN_PICTURE: &str = "That picture is damaged or cut short. Export or download it again.";
const OTHER_FORMAT: ImportError =
    ImportError::Unsupported("a kind of picture", "Save it as PNG, JPEG or WebP, and open that.");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PictureDraft {
    pub id: PictureId,
}

pub(crate) fn is_picture(head: &[u8]) -> bool {
    matches!(imagesize::image_type(head), Ok(ImageType::Png | ImageType::Jpeg | ImageType::Webp))
}

/// For a file that is not text: better advice than that, if it is a picture.
pub(crate) fn other_format(bytes: &[u8]) -> Option<ImportError> {
    imagesize::image_type(bytes).is_ok().then_some(OTHER_FORMAT)
}

pub(crate) fn read(bytes: &[u8]) -> Read<PictureDraft> {
    let Ok(imagesize::ImageSize { width: width @ 1.., height: height @ 1.. }) = imagesize::blob_size(bytes) else {
        return wrong(BROKEN_PICTURE);
    };
    if width as u64 * height as u64 > limits::PICTURE_PIXELS {
        return wrong(format!(
            "That picture is {width} × {height}, which is past the limit of 100 million pixels. Export it smaller."
        ));
    }
    Ok(PictureDraft { id: PictureId::of(bytes) })
}
