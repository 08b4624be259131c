#include "base/gzip.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <new>
#include <stdexcept>

namespace sealed {
namespace {

constexpr int gzip_window = MAX_WBITS + 16;
constexpr std::size_t inflated_piece_bytes = 65536;

std::shared_ptr<z_stream> new_z_stream(int (*end)(z_stream*)) {
  return {new z_stream{}, [end](z_stream* stream) {
            end(stream);
            delete stream;
          }};
}

void set_input(z_stream& stream, std::string_view bytes) {
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
}

void set_output(z_stream& stream, auto& room) {
  stream.next_out = reinterpret_cast<Bytef*>(room.data());
  stream.avail_out = static_cast<uInt>(room.size());
}

}  // namespace

Deflater::Deflater() : stream_(new_z_stream(deflateEnd)) {
  if (deflateInit2(stream_.get(), Z_BEST_COMPRESSION, Z_DEFLATED, gzip_window, MAX_MEM_LEVEL,
                   Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
}

void Deflater::run(std::string_view text, int flush) {
  std::array<char, 16384> room;
  set_input(*stream_, text);
  do {
    set_output(*stream_, room);
    deflate(stream_.get(), flush);
    packed_.append(room.data(), room.size() - stream_->avail_out);
  } while (stream_->avail_out == 0);
}

void Deflater::add(std::string_view text) { run(text, Z_NO_FLUSH); }

std::string Deflater::finish() {
  run({}, Z_FINISH);
  return std::move(packed_);
}

std::string gzip(std::string_view text) {
  Deflater deflater;
  deflater.add(text);
  return deflater.finish();
}

Inflater::Inflater(std::string_view packed) : stream_(new_z_stream(inflateEnd)) {
  set_input(*stream_, packed);
  if (inflateInit2(stream_.get(), gzip_window) != Z_OK) throw std::bad_alloc();
}

std::string Inflater::next() {
  std::string piece(inflated_piece_bytes, '\0');
  set_output(*stream_, piece);
  const int code = inflate(stream_.get(), Z_NO_FLUSH);
  if (code == Z_MEM_ERROR) throw std::bad_alloc();
  if (code != Z_OK && code != Z_STREAM_END) throw std::logic_error("this is not gzip");
  done_ = code == Z_STREAM_END;
  piece.resize(piece.size() - stream_->avail_out);
  return piece;
}

}  // namespace sealed
