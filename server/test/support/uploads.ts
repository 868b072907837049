import sharp from 'sharp';

export function photo(width = 40, height = 30) {
  return sharp({ create: { width, height, channels: 3, background: '#f25c19' } });
}

export function fileForm(bytes, { field = 'image', name = 'photo.jpg', type = 'image/jpeg' } = {}) {
  const form = new FormData();
  form.set(field, new Blob([bytes], { type }), name);
  return form;
}
