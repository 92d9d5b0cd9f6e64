import base64
from datetime import datetime
from io import BytesIO
from pathlib import Path

import numpy as np
import requests
from PIL import (
    ExifTags,
    Image,
    ImageChops,
    ImageColor,
    ImageDraw,
    ImageEnhance,
    ImageFilter,
    ImageFont,
    ImageGrab,
    ImageOps,
    ImageSequence,
    ImageStat,
)
from PIL.PngImagePlugin import PngInfo


# open an image
# load a picture file with Pillow
# read a jpg into memory so that I can edit it
def open_image(path: str):
    with Image.open(path) as source:
        image = source.copy()


# open an image from a url
# download a picture straight into PIL
# work on a web photo without saving it first
def open_from_url(url: str):
    response = requests.get(url, timeout=30)
    response.raise_for_status()
    image = Image.open(BytesIO(response.content))


# show an image
# display a PIL picture in the default viewer
# let me look at the result quickly
def show_image(image: Image.Image):
    image.show()


# save an image
# write a PIL picture to a file
# store my edited photo, format chosen by the extension
def save_image(image: Image.Image, path: str):
    image.save(path)


# create a blank image
# make a new solid-colour canvas
# start from an empty white 800x600 picture
def blank_image(width: int, height: int, color: str):
    image = Image.new("RGB", (width, height), color)


# create a transparent image
# make an empty RGBA canvas
# a see-through layer to draw on
def transparent_image(width: int, height: int):
    image = Image.new("RGBA", (width, height), (0, 0, 0, 0))


# get the format of an image file
# detect a picture's real file type with Pillow
# is this .jpg actually a PNG or WebP
def image_format(path: str):
    with Image.open(path) as image:
        file_format = image.format


# get the number of channels of an image
# count a picture's bands
# is this grayscale, RGB or RGBA
def channel_count(image: Image.Image):
    channels = len(image.getbands())


# check if a file is a valid image
# verify a picture isn't corrupt
# weed out the broken photos in my dataset
def is_valid_image(path: str):
    try:
        with Image.open(path) as image:
            image.load()
        valid = True
    except OSError:
        valid = False


# check if an image has transparency
# test a picture for alpha data
# could this png have see-through areas
def has_transparency(image: Image.Image):
    transparent = image.has_transparency_data


# check if an image is landscape
# compare a picture's width with its height
# is this photo wide or tall
def is_landscape(image: Image.Image):
    landscape = image.width > image.height


# compress a jpeg
# save a photo at a lower quality setting
# make my picture's file size smaller
def compress_jpeg(image: Image.Image, path: str, quality: int):
    image.convert("RGB").save(path, "JPEG", quality=quality, optimize=True)


# compress an image to a target file size
# lower the jpeg quality until it fits a byte limit
# the upload form only accepts photos under 200 KB
def compress_to_size(image: Image.Image, max_bytes: int):
    for quality in range(95, 0, -5):
        buffer = BytesIO()
        image.convert("RGB").save(buffer, "JPEG", quality=quality)
        if buffer.tell() <= max_bytes:
            break
    else:
        raise ValueError("image does not fit the size limit")
    data = buffer.getvalue()


# convert an image to png
# re-save a jpg or webp in PNG format
# I need this photo as a .png
def convert_to_png(path: Path):
    with Image.open(path) as image:
        image.save(path.with_suffix(".png"))


# convert an image to webp
# save a picture in WebP format
# lighter images for my website
def convert_to_webp(image: Image.Image, path: str, quality: int):
    image.save(path, "WEBP", quality=quality)


# combine images into a pdf
# save pictures as the pages of one document
# turn my scanned jpgs into a single pdf
def images_to_pdf(images: list[Image.Image], path: str):
    first, *rest = [image.convert("RGB") for image in images]
    first.save(path, "PDF", save_all=True, append_images=rest)


# create a favicon
# save a picture as a multi-size ico file
# make a Windows icon from my logo
def create_favicon(image: Image.Image, path: str):
    image.save(path, "ICO", sizes=[(16, 16), (32, 32), (48, 48)])


# set the dpi of an image
# save a picture with a print resolution
# the journal requires 300 dots per inch
def save_with_dpi(image: Image.Image, path: str, dpi: int):
    image.save(path, dpi=(dpi, dpi))


# convert an image to base64
# encode a PIL picture as a text string
# put a photo inside a json payload
def image_to_base64(image: Image.Image):
    buffer = BytesIO()
    image.save(buffer, "PNG")
    encoded = base64.b64encode(buffer.getvalue()).decode("ascii")


# convert base64 to an image
# decode a text string or data uri into a PIL picture
# the browser sent me its canvas as base64
def base64_to_image(encoded: str):
    image = Image.open(BytesIO(base64.b64decode(encoded.split(",")[-1])))


# create an image from raw pixel bytes
# build a picture out of an RGB buffer
# the camera gives headerless data plus a width and height
def image_from_raw(data: bytes, width: int, height: int):
    image = Image.frombytes("RGB", (width, height), data)


# convert a PIL image to OpenCV format
# get a BGR array from a picture
# red and blue are swapped when I pass my photo to cv2
def pil_to_opencv(image: Image.Image):
    bgr = np.array(image.convert("RGB"))[:, :, ::-1].copy()


# convert an OpenCV image to PIL
# make a picture from a BGR array
# my cv2 frame looks blue in Pillow
def opencv_to_pil(frame: np.ndarray):
    image = Image.fromarray(frame[:, :, ::-1])


# convert a float array to an image
# scale values from 0-1 to uint8 for Pillow
# fromarray says Cannot handle this data type
def float_array_to_image(array: np.ndarray):
    image = Image.fromarray((np.clip(array, 0, 1) * 255).round().astype(np.uint8))


# convert an image to rgb
# drop the alpha or palette mode of a picture
# OSError: cannot write mode RGBA as JPEG
def to_rgb(image: Image.Image):
    rgb = image.convert("RGB")


# replace transparency with a white background
# flatten an RGBA picture onto white
# see-through areas turn black when I save as jpg
def flatten_alpha(image: Image.Image):
    background = Image.new("RGBA", image.size, "white")
    flattened = Image.alpha_composite(background, image.convert("RGBA")).convert("RGB")


# make a color transparent
# set alpha to zero wherever pixels match an rgb value
# remove the white background of my logo
def color_to_alpha(image: Image.Image, color: tuple[int, int, int]):
    pixels = np.array(image.convert("RGBA"))
    pixels[(pixels[..., :3] == color).all(axis=-1), 3] = 0
    result = Image.fromarray(pixels)


# replace a color in an image
# recolor all pixels of one rgb value
# turn everything that's pure red into blue
def replace_color(image: Image.Image, old: tuple[int, int, int], new: tuple[int, int, int]):
    pixels = np.array(image.convert("RGB"))
    pixels[(pixels == old).all(axis=-1)] = new
    result = Image.fromarray(pixels)


# change the opacity of an image
# scale a picture's alpha channel
# make my overlay 50% see-through
def set_opacity(image: Image.Image, opacity: float):
    faded = image.convert("RGBA")
    faded.putalpha(faded.getchannel("A").point(lambda alpha: int(alpha * opacity)))


# threshold an image to black and white
# binarize a picture at a brightness cutoff
# pure two-tone scan for OCR
def threshold(image: Image.Image, cutoff: int):
    binary = image.convert("L").point(lambda value: 255 if value > cutoff else 0, mode="1")


# dither an image
# convert to 1-bit with Floyd-Steinberg
# prepare a photo for an e-ink display or receipt printer
def dither(image: Image.Image):
    dithered = image.convert("1", dither=Image.Dither.FLOYDSTEINBERG)


# reduce the number of colors in an image
# quantize a picture to a small palette
# limit my artwork to 16 shades
def quantize(image: Image.Image, colors: int):
    reduced = image.quantize(colors=colors)


# invert an image
# produce the negative of a picture
# swap black and white in my photo
def invert(image: Image.Image):
    inverted = ImageOps.invert(image.convert("RGB"))


# apply a sepia effect
# tint a grayscale copy brown with colorize
# make a photo look old-fashioned
def sepia(image: Image.Image):
    toned = ImageOps.colorize(image.convert("L"), black="#2b1a0a", white="#fff0d0")


# split an image into channels
# separate the red, green and blue bands
# look at each color component on its own
def split_channels(image: Image.Image):
    red, green, blue = image.convert("RGB").split()


# merge channels into an image
# combine three bands as one RGB picture
# put my separate r, g and b layers back together
def merge_channels(red: Image.Image, green: Image.Image, blue: Image.Image):
    image = Image.merge("RGB", (red, green, blue))


# get the color of a pixel
# read the rgb value at a coordinate
# what shade is the picture at x=10, y=20
def get_pixel(image: Image.Image, x: int, y: int):
    color = image.convert("RGB").getpixel((x, y))


# set the color of a pixel
# write one point with putpixel
# paint a single dot in my picture
def set_pixel(image: Image.Image, x: int, y: int, color: tuple[int, int, int]):
    image.putpixel((x, y), color)


# get all pixel values of an image
# list every rgb triple in a picture
# I want to loop through the colors one pixel at a time
def all_pixels(image: Image.Image):
    pixels = np.asarray(image.convert("RGB")).reshape(-1, 3).tolist()


# get the average color of an image
# mean rgb of a picture using ImageStat
# one shade to use as a placeholder for this photo
def average_color(image: Image.Image):
    color = tuple(round(value) for value in ImageStat.Stat(image.convert("RGB")).mean)


# get the dominant color of an image
# find the most frequent pixel value
# which shade covers most of the picture
def dominant_color(image: Image.Image):
    count, color = max(image.convert("RGB").getcolors(image.width * image.height) or [])


# measure the brightness of an image
# mean luminance of a picture
# is this photo too dark
def brightness(image: Image.Image):
    level = ImageStat.Stat(image.convert("L")).mean[0]


# get the histogram of an image
# count the pixels at each gray level
# how are the tones distributed in this photo
def histogram(image: Image.Image):
    counts = image.convert("L").histogram()


# check if an image is blank
# test whether a picture is one flat tone
# skip screenshots that came out all white or all black
def is_blank(image: Image.Image):
    darkest, lightest = image.convert("L").getextrema()
    blank = darkest == lightest


# convert a color name to rgb
# parse a css color string with ImageColor
# what numbers are behind "tomato" or "#ff6347"
def color_to_rgb(name: str):
    rgb = ImageColor.getrgb(name)


# resize an image to a width keeping the aspect ratio
# scale a picture proportionally to a given width
# make it 800 pixels across without stretching
def resize_to_width(image: Image.Image, width: int):
    height = round(image.height * width / image.width)
    resized = image.resize((width, height), Image.Resampling.LANCZOS)


# scale an image by a factor
# resize a picture by a percentage
# half the size, or twice as big
def scale_image(image: Image.Image, factor: float):
    scaled = ImageOps.scale(image, factor)


# fit an image inside a box
# get a proportionally resized copy with ImageOps.contain
# as large as possible within 1024x768, enlarging if needed
def contain_image(image: Image.Image, width: int, height: int):
    fitted = ImageOps.contain(image, (width, height))


# pad an image to a size
# letterbox a picture with a fill color
# make my photo square without cropping anything
def pad_image(image: Image.Image, width: int, height: int, color: str):
    padded = ImageOps.pad(image, (width, height), color=color)


# upscale pixel art
# enlarge with nearest-neighbour resampling
# my sprite gets blurry when I make it bigger
def upscale_pixel_art(image: Image.Image, factor: int):
    enlarged = image.resize((image.width * factor, image.height * factor), Image.Resampling.NEAREST)


# pixelate an image
# apply a mosaic effect
# make the picture look like big blocks
def pixelate(image: Image.Image, block_size: int):
    pixelated = image.reduce(block_size).resize(image.size, Image.Resampling.NEAREST)


# resize all images in a folder
# batch shrink a directory of photos
# make smaller copies of hundreds of jpgs
def resize_folder(source: Path, target: Path, max_side: int):
    target.mkdir(parents=True, exist_ok=True)
    for path in source.glob("*.jpg"):
        with Image.open(path) as image:
            small = ImageOps.exif_transpose(image)
            small.thumbnail((max_side, max_side))
            small.save(target / path.name)


# add a border to an image
# frame a picture using ImageOps.expand
# put a 10 pixel black margin around my photo
def add_border(image: Image.Image, thickness: int, color: str):
    framed = ImageOps.expand(image, border=thickness, fill=color)


# crop the center of an image
# cut out a middle region with no scaling
# take the central 224x224 patch
def center_crop(image: Image.Image, width: int, height: int):
    left, top = (image.width - width) // 2, (image.height - height) // 2
    cropped = image.crop((left, top, left + width, top + height))


# crop pixels off every edge
# shave an equal margin from a picture
# remove 20px from all four sides
def crop_edges(image: Image.Image, margin: int):
    cropped = ImageOps.crop(image, border=margin)


# trim the white border of an image
# auto-crop a picture to its content
# there's too much empty space around my scan
def trim_whitespace(image: Image.Image):
    difference = ImageChops.difference(image.convert("RGB"), Image.new("RGB", image.size, "white"))
    trimmed = image.crop(difference.getbbox())


# crop transparent edges
# trim a png to the bounding box of its alpha
# my sprite is surrounded by invisible padding
def trim_transparent(image: Image.Image):
    trimmed = image.crop(image.getchannel("A").getbbox())


# crop an image to a circle
# apply a round alpha mask
# make a circular avatar
def circle_crop(image: Image.Image, size: int):
    avatar = ImageOps.fit(image.convert("RGBA"), (size, size))
    mask = Image.new("L", avatar.size, 0)
    ImageDraw.Draw(mask).ellipse((0, 0, size - 1, size - 1), fill=255)
    avatar.putalpha(mask)


# round the corners of an image
# mask a picture with a rounded rectangle
# border-radius for a png
def round_corners(image: Image.Image, radius: int):
    mask = Image.new("L", image.size, 0)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, image.width - 1, image.height - 1), radius, fill=255)
    rounded = image.convert("RGBA")
    rounded.putalpha(mask)


# split an image into tiles
# slice a picture into a grid of squares
# cut a sprite sheet into its frames
def split_tiles(image: Image.Image, size: int):
    tiles = [image.crop((x, y, x + size, y + size)) for y in range(0, image.height, size) for x in range(0, image.width, size)]


# flip an image vertically
# mirror a picture top to bottom
# my OpenGL screenshot is upside down
def flip_vertical(image: Image.Image):
    flipped = ImageOps.flip(image)


# rotate an image 90 degrees clockwise
# give a picture a lossless quarter turn to the right
# my photo is lying on its side
def rotate_clockwise(image: Image.Image):
    rotated = image.transpose(Image.Transpose.ROTATE_270)


# rotate an image with a fill color
# tilt a picture and choose the background of the corners
# black triangles appear after I straighten my scan
def rotate_filled(image: Image.Image, degrees: float, color: str):
    rotated = image.rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor=color)


# shift an image
# translate a picture by an offset with wraparound
# scroll my texture some pixels right and down
def shift_image(image: Image.Image, dx: int, dy: int):
    shifted = ImageChops.offset(image, dx, dy)


# paste one image onto another
# place a picture at a position on a background
# drop this photo into my template at x, y
def paste_image(background: Image.Image, image: Image.Image, x: int, y: int):
    background.paste(image, (x, y))


# overlay a transparent png in the center
# paste a picture in the middle using its alpha as mask
# my centred logo gets a black box around it
def paste_centered(background: Image.Image, overlay: Image.Image):
    position = ((background.width - overlay.width) // 2, (background.height - overlay.height) // 2)
    background.paste(overlay, position, overlay.convert("RGBA"))


# blend two images
# cross-fade pictures by an alpha factor
# mix two photos half and half
def blend_images(first: Image.Image, second: Image.Image, alpha: float):
    blended = Image.blend(first, second, alpha)


# combine two images with a mask
# choose between pictures per pixel using composite
# foreground where my mask is white, background elsewhere
def composite_images(foreground: Image.Image, background: Image.Image, mask: Image.Image):
    combined = Image.composite(foreground, background, mask.convert("L"))


# stack images vertically
# concatenate pictures top to bottom
# join my screenshots into one long strip
def stack_vertically(images: list[Image.Image]):
    stacked = Image.new("RGB", (max(image.width for image in images), sum(image.height for image in images)), "white")
    top = 0
    for image in images:
        stacked.paste(image, (0, top))
        top += image.height


# arrange images in a grid
# build a contact sheet of equal cells
# make a photo collage with four per row
def image_grid(images: list[Image.Image], columns: int, size: int):
    rows = (len(images) + columns - 1) // columns
    sheet = Image.new("RGB", (columns * size, rows * size), "white")
    for index, image in enumerate(images):
        row, column = divmod(index, columns)
        sheet.paste(ImageOps.fit(image, (size, size)), (column * size, row * size))


# adjust image contrast
# enhance the difference between lights and darks
# my photo looks flat and washed out
def adjust_contrast(image: Image.Image, factor: float):
    adjusted = ImageEnhance.Contrast(image).enhance(factor)


# adjust image saturation
# boost or mute colors with ImageEnhance
# make the picture more vivid
def adjust_saturation(image: Image.Image, factor: float):
    adjusted = ImageEnhance.Color(image).enhance(factor)


# auto-level an image
# stretch the tonal range using autocontrast
# fix a faded scan automatically
def auto_level(image: Image.Image):
    corrected = ImageOps.autocontrast(image, cutoff=1)


# equalize an image's histogram
# spread a picture's tones evenly
# bring out detail in an underexposed shot
def equalize(image: Image.Image):
    equalized = ImageOps.equalize(image)


# apply gamma correction
# remap pixel values through a power curve
# lighten the midtones but keep black and white
def gamma_correct(image: Image.Image, gamma: float):
    corrected = image.convert("RGB").point(lambda value: round(255 * (value / 255) ** (1 / gamma)))


# sharpen an image
# apply an unsharp mask
# my photo is a little soft
def sharpen(image: Image.Image):
    sharpened = image.filter(ImageFilter.UnsharpMask())


# detect edges in an image
# run the FIND_EDGES filter
# get just the outlines from a photo
def find_edges(image: Image.Image):
    edges = image.convert("L").filter(ImageFilter.FIND_EDGES)


# remove noise from an image
# despeckle with a median filter
# my scan is covered in salt-and-pepper dots
def denoise(image: Image.Image):
    cleaned = image.filter(ImageFilter.MedianFilter(3))


# blur part of an image
# soften one rectangular region
# make a face in the photo fuzzy and leave the rest sharp
def blur_region(image: Image.Image, box: tuple[int, int, int, int], radius: float):
    image.paste(image.crop(box).filter(ImageFilter.GaussianBlur(radius)), box)


# draw a line on an image
# connect points with ImageDraw
# trace a route over my map picture
def draw_line(image: Image.Image, points: list[tuple[int, int]], color: str, width: int):
    ImageDraw.Draw(image).line(points, fill=color, width=width)


# draw a circle on an image
# paint a filled disc from a center and radius
# mark a keypoint with a dot
def draw_circle(image: Image.Image, x: int, y: int, radius: int, color: str):
    ImageDraw.Draw(image).ellipse((x - radius, y - radius, x + radius, y + radius), fill=color)


# draw a polygon on an image
# fill a shape given its vertices
# paint a triangle over the picture
def draw_polygon(image: Image.Image, points: list[tuple[int, int]], color: str):
    ImageDraw.Draw(image).polygon(points, fill=color)


# draw a semi-transparent rectangle
# shade a region of an RGB picture with an alpha fill
# highlight an area while still seeing what's under it
def draw_translucent(image: Image.Image, box: tuple[int, int, int, int], color: tuple[int, int, int, int]):
    ImageDraw.Draw(image, "RGBA").rectangle(box, fill=color)


# flood fill an image
# recolor the connected area around a point
# the paint bucket tool in Pillow
def flood_fill(image: Image.Image, x: int, y: int, color: tuple[int, int, int]):
    ImageDraw.floodfill(image, (x, y), color)


# load a font for Pillow
# open a ttf at a given size
# write on pictures in my own typeface
def load_font(path: str, size: int):
    font = ImageFont.truetype(path, size)


# change the text size in Pillow
# get the built-in font at a larger size
# the default lettering is tiny and I have no ttf
def default_font(size: int):
    font = ImageFont.load_default(size)


# center text on an image
# draw a caption anchored at the middle
# put a title exactly in the centre of the picture
def centered_text(image: Image.Image, text: str, font: ImageFont.FreeTypeFont, color: str):
    ImageDraw.Draw(image).text((image.width / 2, image.height / 2), text, fill=color, font=font, anchor="mm")


# draw outlined text
# add a stroke around lettering on a picture
# meme-style white words with a black edge
def outlined_text(image: Image.Image, text: str, x: int, y: int, font: ImageFont.FreeTypeFont):
    ImageDraw.Draw(image).text((x, y), text, fill="white", font=font, stroke_width=2, stroke_fill="black")


# measure text size in Pillow
# get a string's pixel width and height from its bounding box
# textsize was removed, what do I call now
def text_size(font: ImageFont.FreeTypeFont, text: str):
    left, top, right, bottom = font.getbbox(text)
    width, height = right - left, bottom - top


# create a gradient image
# fade between two colors from top to bottom
# a smooth blue-to-purple background
def gradient(width: int, height: int, top_color: str, bottom_color: str):
    image = ImageOps.colorize(Image.linear_gradient("L").resize((width, height)), top_color, bottom_color)


# extract the frames of a gif
# iterate over an animation or multi-page tiff
# get each still out of an animated picture
def gif_frames(path: str):
    with Image.open(path) as image:
        frames = [frame.convert("RGBA") for frame in ImageSequence.Iterator(image)]


# count the frames of a gif
# number of pages in an animated picture
# how many stills make up this animation
def frame_count(path: str):
    with Image.open(path) as image:
        count = getattr(image, "n_frames", 1)


# get the date a photo was taken
# read DateTimeOriginal from exif
# when did the camera shoot this
def date_taken(image: Image.Image):
    value = image.getexif().get_ifd(ExifTags.IFD.Exif).get(ExifTags.Base.DateTimeOriginal)
    taken = datetime.strptime(value, "%Y:%m:%d %H:%M:%S") if value else None


# get the gps data of a photo
# read the location tags from exif
# where was this picture shot
def gps_tags(image: Image.Image):
    gps = {ExifTags.GPSTAGS.get(tag, tag): value for tag, value in image.getexif().get_ifd(ExifTags.IFD.GPSInfo).items()}


# remove exif data from a photo
# save a picture with its metadata stripped
# hide my location and camera details before sharing
def strip_exif(image: Image.Image, path: str):
    clean = ImageOps.exif_transpose(image)
    clean.info.clear()
    clean.save(path)


# keep exif data when saving
# carry a photo's metadata over to the edited file
# the camera info disappears after Pillow writes the jpg
def keep_exif(original: Image.Image, edited: Image.Image, path: str):
    edited.save(path, exif=original.getexif())


# add text metadata to a png
# embed a key and value using PngInfo
# record the settings that generated this picture inside the file
def png_metadata(image: Image.Image, path: str, key: str, value: str):
    metadata = PngInfo()
    metadata.add_text(key, value)
    image.save(path, "PNG", pnginfo=metadata)


# check if two images are identical
# compare pictures pixel for pixel
# did the screenshot change at all
def images_equal(first: Image.Image, second: Image.Image):
    identical = first.size == second.size and first.convert("RGBA").tobytes() == second.convert("RGBA").tobytes()


# take a screenshot
# capture the screen with ImageGrab
# save what's on my monitor to a file
def screenshot(path: str):
    ImageGrab.grab().save(path)


# get an image from the clipboard
# grab a copied picture with Pillow
# use the snip I just made with Ctrl+C
def clipboard_image():
    image = ImageGrab.grabclipboard()
