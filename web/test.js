// Drives the built site in real browsers. Usage: xvfb-run node web/test.js PATH_TO_PETWORLD, after web/build.
import "./tests/site.js";
import "./tests/keeping.js";
import "./tests/school.js";
import "./tests/tablet.js";
import "./tests/screen_reader.js";
import "./tests/other_browsers.js";
