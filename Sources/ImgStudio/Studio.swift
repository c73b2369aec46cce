/// `imgdsl studio`.
package enum Studio {}
