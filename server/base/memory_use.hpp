#pragma once

#include <unistd.h>

#include <cstddef>
#include <fstream>
#include <string>

namespace sealed {

/// In bytes.
struct MemoryUse {
  std::size_t mapped = 0;
  std::size_t writable = 0;
  /// Less the pages of files, which the kernel can take back.
  std::size_t resident = 0;
  std::size_t of_files = 0;
};

/// Of a process by its id. One that has gone uses none.
inline MemoryUse memory_use(const std::string& process = "self") {
  MemoryUse pages;
  std::size_t other = 0;
  std::ifstream("/proc/" + process + "/statm") >> pages.mapped >> pages.resident >>
      pages.of_files >> other >> other >> pages.writable;
  const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  return {pages.mapped * page, pages.writable * page, (pages.resident - pages.of_files) * page,
          pages.of_files * page};
}

}  // namespace sealed
