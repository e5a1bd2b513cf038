/** What TeaVM needs to be told, and stand-ins for what its class library lacks or gets wrong. */
package roguemind.web.teavm;
