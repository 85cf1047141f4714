<?php
/** The scripts that define the elements. */

namespace PegSolitaire;

defined( 'ABSPATH' ) || exit;

/** Addresses by handle, with the site's language first if there is a script for it. */
function element_scripts(): array {
	$scripts = array();
	// The same tag that the theme writes as the page's `lang`, which the element follows.
	$language = strtolower( explode( '-', get_bloginfo( 'language' ) )[0] );
	if ( is_file( __DIR__ . "/locales/$language.js" ) ) {
		$scripts[ "peg-solitaire-$language" ] = plugins_url( "locales/$language.js", __FILE__ );
	}
	$scripts['peg-solitaire'] = plugins_url( 'peg-solitaire.min.js', __FILE__ );
	return $scripts;
}

/** Called only while an element is rendered, so other pages load nothing. */
function enqueue_scripts(): void {
	foreach ( element_scripts() as $handle => $address ) {
		wp_enqueue_script( $handle, $address, array(), VERSION, true );
	}
}
