<?php
/** A block for each element. A post stores only its settings, and the server prints the element. */

namespace PegSolitaire;

defined( 'ABSPATH' ) || exit;

const EDITOR_SCRIPT = 'peg-solitaire-editor';

function register_blocks(): void {
	wp_register_script(
		EDITOR_SCRIPT,
		plugins_url( 'editor.js', __FILE__ ),
		array( 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-data', 'wp-element', 'wp-html-entities', 'wp-i18n' ),
		VERSION,
		true
	);
	wp_set_script_translations( EDITOR_SCRIPT, 'peg-solitaire', __DIR__ . '/languages' );
	add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\inform_editor' );

	foreach ( ELEMENTS as $tag => $element ) {
		register_block_type(
			$element['block'],
			array(
				'api_version'     => 3,
				'editor_script'   => EDITOR_SCRIPT,
				// One object under the shortcode's names, so a new attribute needs nothing here.
				'attributes'      => array( 'settings' => array( 'type' => 'object' ) ),
				'supports'        => array( 'html' => false ),
				'render_callback' => fn( array $block ): string => render_block_of( $tag, $block['settings'] ?? array() ),
			)
		);
	}
}

function render_block_of( string $tag, $settings ): string {
	// Anyone who can edit a post's code can put any JSON here.
	$texts   = array_filter( (array) $settings, fn( $value ): bool => is_string( $value ) || is_int( $value ) );
	$wrapper = get_block_wrapper_attributes( array( 'style' => 'display:flex;justify-content:center' ) );
	return "<div $wrapper>" . render_element( $tag, $texts ) . '</div>';
}

function inform_editor(): void {
	$plugin = array(
		'elements'   => ELEMENTS,
		'language'   => get_bloginfo( 'language' ),
		'plainColor' => plain_color_pattern(),
		'loader'     => add_query_arg( 'ver', VERSION, loader_address() ),
	);
	wp_add_inline_script( EDITOR_SCRIPT, 'var pegSolitairePlugin = ' . wp_json_encode( $plugin ) . ';', 'before' );
}
