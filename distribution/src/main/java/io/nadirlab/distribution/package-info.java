/** The build step that makes the release archive. None of this is shipped. */
package io.nadirlab.distribution;
