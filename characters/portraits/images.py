"""An uploaded picture into a small square of pixels, and nothing else."""

from io import BytesIO
from typing import TYPE_CHECKING

from django.core.files.uploadedfile import UploadedFile

from campaign.rules.limits import PORTRAIT_BYTES, PORTRAIT_JPEG_PIXELS, PORTRAIT_PIXELS
from campaign.rules.refusals import Invalid

if TYPE_CHECKING:
    from PIL.Image import Image

SIDE = 320
MEDIA_TYPE = "image/webp"
FORMATS = ("JPEG", "PNG", "WEBP", "GIF")


def portrait_from(file: UploadedFile | None) -> bytes:
    from PIL import Image  # here, so that a worker that only serves portraits never loads it

    if file is None:
        raise Invalid("file", "Choose a picture.")
    if (file.size or 0) > PORTRAIT_BYTES:
        raise Invalid("file", f"A picture may be at most {PORTRAIT_BYTES // 2**20} MB.")
    try:
        with Image.open(file, formats=FORMATS) as picture:
            square = _square_of(picture)
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except (OSError, SyntaxError, ValueError):  # Pillow's, for what it cannot read
        raise Invalid("file", "That is not a whole JPEG, PNG, WebP or GIF picture.") from None
    square.info.clear()  # where and when it was taken
    square.save(encoded := BytesIO(), "WEBP", quality=82)
    return encoded.getvalue()


def _square_of(picture: "Image") -> "Image":
    """Its size is known before a pixel is decoded."""
    from PIL import ImageOps

    pixels = picture.width * picture.height
    shrinks = picture.draft(None, (SIDE, SIDE))  # only a JPEG is decoded at a smaller scale
    if pixels > (PORTRAIT_JPEG_PIXELS if shrinks else PORTRAIT_PIXELS):
        raise _too_many_pixels()
    upright = ImageOps.exif_transpose(picture).convert("RGBA")
    # A face is above the middle of a tall picture.
    return ImageOps.fit(upright, (SIDE, SIDE), centering=(0.5, 0.25))


def _too_many_pixels() -> Invalid:
    jpeg, other = PORTRAIT_JPEG_PIXELS // 10**6, PORTRAIT_PIXELS // 10**6
    return Invalid("file", f"A JPEG may have {jpeg} million pixels, and another picture {other}.")
