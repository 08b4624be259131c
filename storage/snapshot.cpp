#include "storage/snapshot.hpp"

#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "storage/schema.hpp"

namespace sealed::storage {

Snapshot::Snapshot(const std::filesystem::path& database) : reader_(database) {
  if (schema_version(reader_.connection(), migrations()) < std::ssize(migrations())) {
    const std::filesystem::path file = scratch_.path() / database.filename();
    Connection copy(file, Connection::Mode::write);
    copy.copy_from(reader_.connection(), {});
    migrate(copy, migrations());
    reader_ = Reader(file);
  }
  reader_.connection().execute("BEGIN");
}

const std::filesystem::path& Snapshot::PrivateFolder::path() {
  if (path_) return *path_;
  std::string name = std::filesystem::temp_directory_path() / "sealed-orders-XXXXXX";
  if (::mkdtemp(name.data()) == nullptr)
    throw std::system_error(errno, std::generic_category(), "There can be no folder at " + name);
  return path_.emplace(name);
}

Snapshot::PrivateFolder::~PrivateFolder() {
  std::error_code ignored;
  if (path_) std::filesystem::remove_all(*path_, ignored);
}

}  // namespace sealed::storage
