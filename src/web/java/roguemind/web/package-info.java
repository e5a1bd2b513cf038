/** Runs the front end in a browser, as WebAssembly. Its other half is page.js. */
package roguemind.web;
