// Lessons 1 and 2, for any pair of hands that can press a control, draw a wire and read the page.

export async function passFirstLessons({ press, wire, sees }) {
  await press("Lessons");
  await press("Lesson 1: ");
  await press("No, it walks straight on");
  await wire("See node 1, output pin", "Step node 2, things pin");
  await press("Check my brain");
  await sees("It worked every time");
  await press("Next lesson");
  await press("It will starve");
  await press("Add Eat");
  await wire("Eat node 4, output pin", "Rules node 3, then 1 pin");
  await sees("Keep ");
  await press("Check my brain");
  await sees("It worked every time");
}
