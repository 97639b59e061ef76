// A worker that redraws a picture, upright and on white, as a smaller JPEG.
let libheif, magick;

// By Exif orientation, where the stored picture's x and y axes point once it is upright.
const AXES = {
  1: [1, 0, 0, 1], 2: [-1, 0, 0, 1], 3: [-1, 0, 0, -1], 4: [1, 0, 0, -1],
  5: [0, 1, 1, 0], 6: [0, 1, -1, 0], 7: [0, -1, -1, 0], 8: [0, -1, 1, 0],
};

const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());
const scaled = (picture, scale) => [picture.width, picture.height].map((side) => Math.round(side * scale) || 1);
const firstFrame = (format) => new magick.MagickReadSettings({ format, frameIndex: 0, frameCount: 1 });

async function loadDecoder(job) {
  if (job.heic) libheif ??= await (await import(job.heic)).default();
  if (job.magick && !magick) {
    magick = await import(job.magick);
    await magick.initializeImageMagick(await bytesOf(job.code));
  }
}

// It is shrunk here, which spares two copies of a large scan.
async function decodeWithMagick({ file, format, profile, scale }) {
  const target = new magick.ColorProfile(await bytesOf(profile));
  return magick.ImageMagick.read(await bytesOf(file), firstFrame(format), (image) => {
    const [width, height] = scaled(image, scale);
    if (scale < 1) image.resize(new magick.MagickGeometry(`${width}x${height}!`));
    try {
      image.transformColorSpace(target);
    } catch {} // As in a browser, an unusable profile is ignored.
    // Files that call themselves linear seldom are, and Pillow does not believe them.
    if (image.colorSpace !== magick.ColorSpace.RGB) image.colorSpace = magick.ColorSpace.sRGB;
    const pixels = image.getPixels((all) => all.toByteArray(0, 0, width, height, "RGBA"));
    return createImageBitmap(new ImageData(new Uint8ClampedArray(pixels), width, height));
  });
}

async function decodeHeic(file) {
  const images = new libheif.HeifDecoder();
  const all = images.decode(await bytesOf(file));
  try {
    const { handle } = all.find((each) => each.is_primary());
    const { image, channels } = await libheif.heif_js_decode_image2(
      handle,
      libheif.heif_colorspace.heif_colorspace_RGB,
      libheif.heif_chroma.heif_chroma_interleaved_RGBA,
    );
    const [{ data, width, height, stride }] = channels;
    const rows = new Uint8ClampedArray(data.buffer, data.byteOffset, stride * height);
    const pixels = new ImageData(rows, stride / 4); // A view of the decoder's memory, not a copy.
    const picture = await createImageBitmap(pixels, 0, 0, width, height);
    libheif.heif_image_release(image);
    return picture;
  } finally {
    all.forEach((each) => each.free());
    libheif.heif_context_free(images.decoder);
  }
}

function redraw(source, width, height, orientation = 1) {
  const canvas = orientation < 5 ? new OffscreenCanvas(width, height) : new OffscreenCanvas(height, width);
  // Not on the graphics card, which cannot take a picture as large as a panorama.
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "medium" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(...AXES[orientation], canvas.width / 2, canvas.height / 2);
  pen.drawImage(source, -width / 2, -height / 2, width, height);
  if (source.close) source.close();
  else source.width = 0; // Frees a canvas now, not at the next collection.
  return canvas;
}

function replaceLevels(canvas, levels) {
  const pen = canvas.getContext("2d");
  const pixels = pen.getImageData(0, 0, canvas.width, canvas.height);
  pixels.data.set(pixels.data.map((level, at) => (at % 4 < 3 ? levels[level] : level)));
  pen.putImageData(pixels, 0, 0);
}

async function measure({ file, format }) {
  const { width, height } = magick.MagickImageInfo.create(await bytesOf(file), firstFrame(format));
  return [width, height];
}

async function shrink(job) {
  const { file, quality, orientation } = job;
  let picture = await (job.magick ? decodeWithMagick(job) : job.heic ? decodeHeic(file) : createImageBitmap(file));
  const scale = job.magick ? 1 : job.scale;
  const [width, height] = scaled(picture, scale);
  // By halves, since Firefox shrinks by skipping pixels. An iPhone's canvas holds no more than 4.
  for (const times of [4, 2].filter((each) => each * scale < 1)) {
    picture = redraw(picture, width * times, height * times);
  }
  const card = redraw(picture, width, height, orientation);
  if (job.levels) replaceLevels(card, await bytesOf(job.levels));
  return card.convertToBlob({ type: "image/jpeg", quality });
}

// For as long as this worker lives. browser/worker.py watches the lock.
navigator.locks?.request(self.name, () => new Promise(() => {})).catch(() => {});

onmessage = async ({ data: job }) => {
  const run = () => ({ measure, shrink })[job.task](job).catch(() => "failed");
  postMessage(await loadDecoder(job).then(run, () => "unavailable"));
};
