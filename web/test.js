// Drives the built site in real Chromium. Usage: node web/test.js PATH_TO_PETWORLD, after web/build.
import "./tests/site.js";
import "./tests/keeping.js";
