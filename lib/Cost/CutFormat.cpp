#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Cost/Cost.h"
#include "Cost/CostFormat.h"
#include "Cost/Cuts.h"
#include "Explore/View.h"
#include "Graph/IncludeGraph.h"
#include "Report/Formats.h"
#include "Report/JSONWriter.h"
#include "Uses/Uses.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {
namespace {

std::string listNames(ArrayRef<UsedName> Names) {
  constexpr size_t MostNames = 8;
  std::vector<std::string> Quoted;
  for (const UsedName &N : Names.take_front(MostNames))
    Quoted.push_back(quote(N.Name));
  if (Names.size() > MostNames)
    Quoted.push_back("and " + std::to_string(Names.size() - MostNames) +
                     " more");
  return printable(llvm::join(Quoted, ", "));
}

template <typename T, typename Describer>
void printList(const std::vector<T> &Items, size_t Top, raw_ostream &Out,
               Describer Describe) {
  for (const T &Item : ArrayRef<T>(Items).take_front(Top))
    Out << "  " << Describe(Item) << '\n';
  if (Items.size() > Top)
    Out << "  and " << Items.size() - Top << " more; --top 0 shows all\n";
}

} // namespace

std::string listHolders(const CutPlan &Plan) { return listNames(Plan.Holders); }

std::string describeAdvice(const CutPlan &Plan, bool InTime) {
  const Advice &Safe = Plan.Safe;
  if (!Plan.hasEdit()) {
    std::string Text =
        "Nothing can safely be done, because " + Safe.Reason + ".";
    if (Plan.Holders.empty())
      return Text;
    return Text + " The file needs the line only for " + listHolders(Plan) +
           ", and of the " +
           countOf(Plan.HolderUsers + Plan.Moving.Units, "paying unit") + ", " +
           countOf(Plan.HolderUsers, "needs", "need") +
           " that or the header. Moving " +
           (Plan.Holders.size() == 1 ? "it" : "them") +
           " to another header would save about " +
           formatCost(Plan.Moving.Bytes, InTime) + ".";
  }
  std::string Text = "The line can be removed";
  if (Safe.What == Advice::Action::MoveToSource)
    Text = "The line can move to the source file";
  else if (Safe.What == Advice::Action::ForwardDeclare)
    Text =
        Safe.Declared.empty()
            ? "The line can go, as the file's forward declarations are enough"
            : "The line can give way to a forward declaration of '" +
                  llvm::join(Safe.Declared, "', '") + "'";
  Text += ", which saves " +
          (Plan.Net.Bytes ? formatCost(Plan.Net.Bytes, InTime) : "nothing") +
          ".";
  if (Plan.IsPublic)
    Text +=
        " The header is public, so files outside the project may lean on it.";
  return Text;
}

static void printCut(const CostAnswer &Answer, const LineCost &Cost,
                     const CutPlan &Plan, raw_ostream &Out) {
  const IncludeGraph &G = Answer.Build.In.G;
  const Include &I = G.Includes[Plan.Line];
  auto PathOf = [&](FileId F) { return printable(Answer.pathOf(F)); };
  auto Uses = [&](ArrayRef<UsedName> Names) {
    return describeLocation(Names[0].Use, Answer.Paths) + ": uses " +
           listNames(Names);
  };
  Out << describeLocation(G.locationOf(I), Answer.Paths) << ": "
      << printable(quote(nameOfTarget(G, I, Answer.Paths.Directory)))
      << " costs " << formatCost(Cost.Amount.Bytes, Answer.Build.InTime)
      << ".\n"
      << describeBlindSpot(Answer.Build);
  if (Plan.Payers.empty())
    Out << "\nNo source file would read less without it.\n";
  else
    Out << '\n'
        << countOf(Plan.Payers.size(), "source file pays", "source files pay")
        << " for it:\n";
  printList(Plan.Payers, Answer.Top, Out, PathOf);

  if (!Plan.Used.empty())
    Out << "\nIts own file needs it:\n  " << Uses(Plan.Used) << '\n';
  if (Plan.IndirectUsers.empty())
    Out << "\nNo other file leans on it.\n";
  else
    Out << '\n'
        << countOf(Plan.IndirectUsers.size(), "other file leans",
                   "other files lean")
        << " on it:\n";
  printList(Plan.IndirectUsers, Answer.Top, Out, [&](const IndirectUser &L) {
    return L.Names.empty() ? PathOf(L.File) + ": its other headers need it"
                           : Uses(L.Names);
  });

  Out << '\n' << printable(describeAdvice(Plan, Answer.Build.InTime)) << '\n';
  if (!Plan.Safe.Added.empty())
    Out << "The edit adds " << countOf(Plan.Safe.Added.size(), "include")
        << ":\n";
  printList(Plan.Safe.Added, Answer.Top, Out, [&](const AddedInclude &A) {
    return printable(A.Spelling) + " to " + PathOf(A.To);
  });
  if (Plan.hasEdit())
    Out << "--diff shows the edit, and --fix makes it.\n";
}

void printCuts(const CostAnswer &Answer, ArrayRef<LineCost> Lines,
               raw_ostream &Out) {
  GraphEdit All;
  for (size_t Row = 0; Row < Lines.size(); ++Row) {
    printCut(Answer, Lines[Row], Answer.Plans[Row], Out);
    All.Removed.push_back(Lines[Row].Line);
    if (Lines.size() > 1)
      Out << '\n';
  }
  if (Lines.size() > 1)
    Out << "Together the " << Lines.size() << " lines cost "
        << formatCost(measureEdit(Answer.Build, All).Bytes, Answer.Build.InTime)
        << ".\n";
}

} // namespace inclint
