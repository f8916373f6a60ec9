#include "Cost/CostTable.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {

std::vector<std::string> formatApart(ArrayRef<uint64_t> Sizes) {
  constexpr int MostDecimals = 3;
  for (int Decimals = 1;; ++Decimals) {
    std::vector<std::string> Texts;
    bool AreApart = true;
    for (size_t Row = 0; Row < Sizes.size(); ++Row) {
      Texts.push_back(Decimals > MostDecimals
                          ? std::to_string(Sizes[Row]) + " B"
                          : formatBytes(Sizes[Row], Decimals));
      AreApart &=
          !Row || Sizes[Row] == Sizes[Row - 1] || Texts[Row] != Texts[Row - 1];
    }
    if (AreApart)
      return Texts;
  }
}

std::string percentOf(uint64_t Part, uint64_t Whole) {
  std::string Text;
  llvm::raw_string_ostream(Text)
      << llvm::format("%.1f%%", 100 * double(Part) / double(Whole));
  return Text;
}

void printTable(StringRef Title, const Table &Rows, raw_ostream &Out) {
  if (Rows.size() < 2)
    return;
  std::vector<size_t> Widths(Rows[0].size() - 1);
  for (const auto &Row : Rows)
    for (size_t Column = 0; Column < Widths.size(); ++Column)
      Widths[Column] = std::max(Widths[Column], Row[Column].size());
  Out << '\n' << Title << ":\n";
  for (const auto &Row : Rows) {
    for (size_t Column = 0; Column < Widths.size(); ++Column)
      Out << llvm::right_justify(Row[Column], Widths[Column] + 2);
    Out << "  " << Row.back() << '\n';
  }
}

} // namespace inclint
