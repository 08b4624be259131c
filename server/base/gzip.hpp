#pragma once

#include <memory>
#include <string>
#include <string_view>

struct z_stream_s;

namespace sealed {

/// Compresses text as it is made, so that the whole of it is never held.
class Deflater {
 public:
  Deflater();
  void add(std::string_view text);
  /// The gzip file. Nothing may be added after it.
  std::string finish();

 private:
  void run(std::string_view text, int flush);

  std::shared_ptr<z_stream_s> stream_;
  std::string packed_;
};

std::string gzip(std::string_view text);

/// Gives back what a Deflater was given, a piece at a time. `packed` must outlive it.
class Inflater {
 public:
  explicit Inflater(std::string_view packed);
  std::string next();
  bool done() const { return done_; }

 private:
  std::shared_ptr<z_stream_s> stream_;
  bool done_ = false;
};

}  // namespace sealed
